import Tintproof

/// A finished screen: a grid of glyphs and their styles.
public struct Frame: Sendable {
  /// The largest frame. A larger window is drawn up to this size.
  public static let sizeLimit: Size = Size(width: 1000, height: 500)

  /// The number of columns and rows.
  public let size: Size
  /// The depth that the styles were chosen for.
  public let depth: ColorDepth
  /// Whether the theme was drawn in light or dark mode.
  public let appearance: Appearance
  /// Where the terminal's own cursor belongs: on the control that has the focus.
  public package(set) var cursor: Cursor?

  /// In row-major order. Their indexes into `styles` and `clusters` are valid only in this frame.
  package var cells: [Cell]
  package var styles: [CellStyle] = [CellStyle()]
  package var clusters: [Character] = []

  /// The place of the terminal's cursor.
  public struct Cursor: Hashable, Sendable {
    /// The cell that it is on.
    public var position: Point
    /// Whether it shows. Screen readers follow a hidden cursor too.
    public var isVisible: Bool

    package init(position: Point, isVisible: Bool) {
      self.position = position
      self.isVisible = isVisible
    }
  }

  /// Creates a frame of spaces in style 0, which starts as the terminal's own colours.
  package init(size: Size, depth: ColorDepth = .truecolor, appearance: Appearance = .light) {
    self.size = size.clamped(to: Self.sizeLimit)
    self.depth = depth
    self.appearance = appearance
    cells = Array(
      repeating: Cell(glyph: .space, style: 0), count: self.size.width * self.size.height)
  }

  /// The character at `point`, or `nil` outside the frame and in the right half of a wide one.
  public func character(at point: Point) -> Character? {
    cell(at: point).flatMap { character(of: $0.glyph) }
  }

  /// The style at `point`, or `nil` outside the frame.
  public func style(at point: Point) -> CellStyle? {
    cell(at: point).map { styles[Int($0.style)] }
  }

  /// The text of each row, padded to the full width.
  public var lines: [String] {
    (0..<size.height).map { String(row($0).compactMap { character(of: $0.glyph) }) }
  }

  package func row(_ y: Int) -> ArraySlice<Cell> {
    cells[y * size.width..<(y + 1) * size.width]
  }

  package func character(of glyph: Glyph) -> Character? { glyph.character(in: clusters) }

  /// The first `height` rows.
  func cropped(to height: Int) -> Frame {
    var top = Frame(
      size: Size(width: size.width, height: height), depth: depth, appearance: appearance)
    top.cells = Array(cells.prefix(top.cells.count))
    top.styles = styles
    top.clusters = clusters
    top.cursor = cursor.flatMap { $0.position.y < height ? $0 : nil }
    return top
  }

  private func cell(at point: Point) -> Cell? {
    Rect(size: size).contains(point) ? cells[point.y * size.width + point.x] : nil
  }
}

// MARK: Writing

extension Frame {
  /// The glyph for a printable `character` that takes `width` cells, 1 or 2.
  package mutating func glyph(for character: Character, width: Int) -> Glyph {
    let scalars = character.unicodeScalars
    if scalars.count == 1, let scalar = scalars.first {
      return Glyph(scalar: scalar, isWide: width == 2)
    }
    clusters.append(character)
    return Glyph(clusterIndex: clusters.count - 1, isWide: width == 2)
  }

  /// Puts `glyph` at a position. All of it must be inside the frame.
  package mutating func put(_ glyph: Glyph, style: UInt32, x: Int, y: Int) {
    let start = prepare(x..<x + (glyph.isWide ? 2 : 1), y: y)
    cells[start] = Cell(glyph: glyph, style: style)
    if glyph.isWide { cells[start + 1] = Cell(glyph: .continuation, style: style) }
  }

  /// Fills `rect`, which is inside the frame, with a narrow glyph.
  package mutating func fill(_ rect: Rect, with cell: Cell) {
    guard !rect.isEmpty else { return }
    for y in rect.y..<rect.maxY {
      let start = prepare(rect.x..<rect.maxX, y: y)
      cells.withUnsafeMutableBufferPointer {
        UnsafeMutableBufferPointer(rebasing: $0[start..<start + rect.width]).update(repeating: cell)
      }
    }
  }

  /// Puts part of a printable ASCII text at a position. That part must be inside the frame.
  mutating func put(ascii text: inout String, range: Range<Int>, style: UInt32, at point: Point) {
    let shift = prepare(point.x..<point.x + range.count, y: point.y) - range.lowerBound
    cells.withUnsafeMutableBufferPointer { cells in
      text.withUTF8 { bytes in
        // The sum cannot overflow, and checking it would slow the loop.
        for index in range {
          cells[index &+ shift] = Cell(glyph: Glyph(ascii: bytes[index]), style: style)
        }
      }
    }
  }

  /// Prepares `columns` for writing, and returns the index of the first cell. If that overwrites
  /// half of a wide glyph, the other half becomes a space.
  private mutating func prepare(_ columns: Range<Int>, y: Int) -> Int {
    let start = y * size.width + columns.lowerBound
    let end = start + columns.count
    if cells[start].glyph == .continuation { cells[start - 1].glyph = .space }
    if cells[end - 1].glyph.isWide { cells[end].glyph = .space }
    return start
  }
}
