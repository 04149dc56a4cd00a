import TintproofLibc
import TintproofViews

/// A frame with the pen for each of its styles. Indexes of styles and clusters differ from frame to
/// frame, so two frames are compared through this.
struct PennedFrame {
  /// A frame with no rows, which stands for a part of the screen that has been erased.
  static let empty: PennedFrame = PennedFrame(Frame(size: .zero))

  let frame: Frame
  private let pens: [Pen]

  init(_ frame: Frame) {
    self.frame = frame
    pens = frame.styles.map(Pen.init)
  }

  var height: Int { frame.size.height }

  /// A row outside the frame is blank.
  subscript(y: Int) -> PennedRow {
    guard (0..<height).contains(y) else { return .blank }
    let width = frame.size.width
    return PennedRow(
      cells: frame.cells, start: y * width, width: width, pens: pens, clusters: frame.clusters)
  }

  /// The rows that may not look as they do in `other`, which has the same size.
  func rows(differingFrom other: PennedFrame) -> [Int] {
    let hasSameIndexes = pens == other.pens && frame.clusters == other.frame.clusters
    return (0..<height).filter { y in
      hasSameIndexes
        ? !hasSameBytes(as: other, inRow: y) : self[y].cost(over: other[y], upTo: 0) > 0
    }
  }

  /// Whether most of its first pens are not in `other`, as after a theme switch. A picture can have
  /// a pen for each cell, so not all are looked for.
  func isRecolored(from other: PennedFrame) -> Bool {
    let sample = pens.prefix(32)
    return sample.count { !other.pens.contains($0) } > max(sample.count / 2, 2)
  }

  private func hasSameBytes(as other: PennedFrame, inRow y: Int) -> Bool {
    frame.row(y).withUnsafeBytes { ownBytes in
      other.frame.row(y).withUnsafeBytes { otherBytes in
        guard let first = ownBytes.baseAddress, let second = otherBytes.baseAddress else {
          return true
        }
        return memcmp(first, second, ownBytes.count) == 0
      }
    }
  }
}

/// One row of a ``PennedFrame``.
struct PennedRow {
  /// A row that has been erased.
  static let blank: PennedRow = PennedRow(cells: [], start: 0, width: 0, pens: [], clusters: [])
  /// About the bytes of a move of the cursor.
  private static let moveCost: Int = 5

  fileprivate let cells: [Cell]
  fileprivate let start: Int
  let width: Int
  fileprivate let pens: [Pen]
  let clusters: [Character]

  func glyph(at x: Int) -> Glyph { cells[start + x].glyph }
  func style(at x: Int) -> Int { Int(cells[start + x].style) }
  func pen(at x: Int) -> Pen { pens[style(at: x)] }

  /// The columns that it takes without the blanks at its end.
  var length: Int {
    var length = width
    while length > 0, isBlank(at: length - 1) { length -= 1 }
    return length
  }

  /// Whether a cell looks like the one in the same column of `other`.
  @inline(__always)
  func looks(like other: PennedRow, at x: Int) -> Bool {
    guard x < other.width else { return isBlank(at: x) }
    let glyph = glyph(at: x)
    let otherGlyph = other.glyph(at: x)
    if glyph.bits >= 0x80, let index = glyph.clusterIndex, let otherIndex = otherGlyph.clusterIndex
    {
      return pen(at: x) == other.pen(at: x) && clusters[index] == other.clusters[otherIndex]
    }
    guard glyph.bits == otherGlyph.bits else { return false }
    return glyph.isSpace
      ? pen(at: x).drawsSpace(like: other.pen(at: x)) : pen(at: x) == other.pen(at: x)
  }

  /// Whether `other`, which is as wide, has the same glyphs in any style.
  func hasGlyphs(of other: PennedRow) -> Bool {
    (0..<width).allSatisfy { glyph(at: $0).bits == other.glyph(at: $0).bits }
  }

  /// Where the run from `x` ends in which this row and `other` each repeat one cell. Most of a screen
  /// is such runs of spaces, and one comparison serves for a whole run.
  @inline(__always)
  func endOfRun(at x: Int, beside other: PennedRow) -> Int {
    let end = endOfRun(at: x, upTo: width)
    return x < other.width && end > x + 1 ? other.endOfRun(at: x, upTo: min(end, other.width)) : end
  }

  /// Where the cells from `x` may stop looking like those of `other`. The one at `x` must look alike.
  @inline(__always)
  func endOfMatch(at x: Int, with other: PennedRow) -> Int {
    guard other.width == width, clusters.isEmpty, pen(at: x) == other.pen(at: x) else {
      return endOfRun(at: x, beside: other)
    }
    // While both keep their styles, only the glyphs need comparing.
    let styles = (own: cells[start + x].style, other: other.cells[other.start + x].style)
    return (x + 1..<width).first {
      let cell = cells[start + $0]
      let otherCell = other.cells[other.start + $0]
      return cell.glyph.bits != otherCell.glyph.bits || cell.style != styles.own
        || otherCell.style != styles.other
    } ?? width
  }

  /// About how many bytes it takes to draw this row where `other` is. Counting stops past `limit`.
  func cost(over other: PennedRow, upTo limit: Int = .max) -> Int {
    var cost = 0
    var cursor = -1
    var x = 0
    while x < width, cost <= limit {
      if looks(like: other, at: x) {
        x = endOfMatch(at: x, with: other)
      } else {
        let end = endOfRun(at: x, beside: other)
        cost += end - x + (x == cursor ? 0 : Self.moveCost)
        cursor = end
        x = end
      }
    }
    return cost
  }

  /// Where the run from `x` ends in which this row repeats one cell.
  @inline(__always)
  func endOfRun(at x: Int, upTo limit: Int) -> Int {
    let first = cells[start + x].bits
    for index in start + x + 1..<start + limit where cells[index].bits != first {
      return index - start
    }
    return limit
  }

  private func isBlank(at x: Int) -> Bool {
    glyph(at: x).isSpace && pen(at: x).drawsSpace(like: .plain)
  }
}

extension Cell {
  /// Both fields as one number. Its `==` is in another module, and would be a call for each cell.
  fileprivate var bits: UInt64 { UInt64(style) << 32 | UInt64(glyph.bits) }
}

extension Glyph {
  var isSpace: Bool { bits == UInt8(ascii: " ") }
}
