import TintproofViews

/// Turns the cells that differ between two frames into bytes for a terminal.
///
/// The presenter moves the cursor between rows, so this serves one that knows its place on the screen
/// and one that does not. The terminal's automatic wrapping must be off.
struct CellEncoder {
  /// In cells. Writing this many again is shorter than a move over them.
  private static let longestBridge: Int = 3
  /// In cells. Writing fewer spaces is shorter than an erase and a move past it.
  private static let shortestErase: Int = 12
  private static let penChangeLimit: Int = 1024

  /// What is to be written.
  var buffer: EscapeBuffer = EscapeBuffer()

  private let supportsUnicode: Bool
  /// Whether runs of spaces may be erased, which fills them with the pen's background.
  private let erasesInColor: Bool
  private var pen: Pen = .plain
  /// The cursor's column, if it is known.
  private var column: Int?
  /// The same few changes of pen come in row after row, so each is worked out once.
  private var penChanges: [PenChange: [UInt8]] = [:]

  private struct PenChange: Hashable {
    let old: Pen
    let new: Pen
  }

  init(supportsUnicode: Bool, erasesInColor: Bool = false) {
    self.supportsUnicode = supportsUnicode
    self.erasesInColor = erasesInColor
  }

  /// Writes the changes to a row, where the terminal shows `old`.
  ///
  /// - Parameters:
  ///   - new: The row to show.
  ///   - old: The row that it replaces.
  ///   - cornerStyle: An SGR sequence to add to the first cell, which is then written even if blank.
  ///   - enterRow: Moves to the row. It is called before the first change, with that change's column.
  mutating func encode(
    _ new: PennedRow, over old: PennedRow, cornerStyle: String? = nil,
    enterRow: (inout CellEncoder, _ x: Int) -> Void
  ) {
    let hasCorner = cornerStyle != nil && new.width > 0
    let length = max(new.length, hasCorner ? 1 : 0)
    var isOnRow = false
    // The cells before this column are written even if they have not changed.
    var damage = hasCorner && old.width == 0 ? 1 : 0
    var x = 0
    while x < length {
      defer { x += 1 }
      guard x < damage || !new.looks(like: old, at: x) else {
        x = new.endOfMatch(at: x, with: old) - 1
        continue
      }
      guard new.glyph(at: x) != .continuation else { continue }
      if !isOnRow { enterRow(&self, x) }
      isOnRow = true
      advance(to: x, in: new)
      usePen(at: x, in: new)
      if x == 0, let cornerStyle {
        buffer.append(cornerStyle)
        damage = max(damage, write(at: x, in: new))
        resetPen(always: true)
      } else if new.glyph(at: x).isSpace {
        x += writeSpaces(from: x, upTo: length, in: new, over: old) - 1
      } else if new.glyph(at: x).bits < 0x80 {
        x += writeWord(from: x, in: new, over: old) - 1
      } else {
        damage = max(damage, write(at: x, in: new))
      }
    }
    guard length < new.width, max(old.length, damage) > length else { return }
    if !isOnRow { enterRow(&self, length) }
    if column != length { move(to: length) }
    resetPen()
    buffer.append(Sequences.eraseRestOfRow)
  }

  /// Returns to the plain style. Call it before an erase, and at the end of a frame.
  mutating func resetPen(always: Bool = false) {
    if always || pen != .plain { buffer.append(Sequences.plain) }
    pen = .plain
  }

  mutating func move(to x: Int) {
    if x == 0 { buffer.append(UInt8(ascii: "\r")) } else { buffer.appendSequence(x + 1, "G") }
    column = x
  }

  /// Moves to a cell of the screen, from a row that may be unknown.
  mutating func move(to point: Point, fromRow row: Int?) {
    if row == point.y - 1 {
      buffer.append(UInt8(ascii: "\n"))
      return move(to: point.x)
    }
    buffer.appendSequence(point.y + 1, point.x + 1, "H")
    column = point.x
  }

  /// Prepares for a move that the presenter writes. One that scrolls would fill the new row with the
  /// pen's background.
  mutating func leaveRow() {
    if !pen.drawsSpace(like: .plain) { resetPen() }
    column = nil
  }

  /// Brings the cursor to column `x`, by writing the cells on the way if that is shorter.
  private mutating func advance(to x: Int, in row: PennedRow) {
    guard column != x else { return }
    guard let start = column, start < x, x - start <= Self.longestBridge else { return move(to: x) }
    let canBridge = (start..<x).allSatisfy {
      (0x20..<0x80).contains(row.glyph(at: $0).bits) && canDraw(at: $0, in: row)
    }
    guard canBridge else { return move(to: x) }
    for x in start..<x { buffer.append(UInt8(row.glyph(at: x).bits)) }
  }

  private func canDraw(at x: Int, in row: PennedRow) -> Bool {
    row.glyph(at: x).isSpace ? pen.canDrawSpace(of: row.pen(at: x)) : pen == row.pen(at: x)
  }

  private mutating func usePen(at x: Int, in row: PennedRow) {
    guard !canDraw(at: x, in: row) else { return }
    buffer.append(sequence(for: PenChange(old: pen, new: row.pen(at: x))))
    pen = row.pen(at: x)
  }

  private mutating func sequence(for change: PenChange) -> [UInt8] {
    if let known = penChanges[change] { return known }
    if penChanges.count == Self.penChangeLimit { penChanges = [:] }
    let sequence = change.new.sequence(after: change.old)
    penChanges[change] = sequence
    return sequence
  }

  /// Writes the space at `x` and the changed ones after it that look the same, and returns how many.
  private mutating func writeSpaces(
    from x: Int, upTo length: Int, in new: PennedRow, over old: PennedRow
  ) -> Int {
    var end = x
    repeat {
      end = min(new.endOfRun(at: end, beside: old), length)
    } while end < length && new.glyph(at: end).isSpace && canDraw(at: end, in: new)
      && !new.looks(like: old, at: end)
    if erasesInColor, pen.canErase, end - x >= Self.shortestErase {
      buffer.appendSequence(end - x, "X")
      column = x
    } else {
      buffer.append(spaces: end - x)
      column = end
    }
    return end - x
  }

  /// Writes the ASCII character at `x` and the changed ones after it in its style, and returns how many.
  private mutating func writeWord(from x: Int, in new: PennedRow, over old: PennedRow) -> Int {
    var end = x
    repeat {
      buffer.append(UInt8(new.glyph(at: end).bits))
      end += 1
    } while end < new.width && (0x21..<0x80).contains(new.glyph(at: end).bits)
      && new.style(at: end) == new.style(at: x) && !new.looks(like: old, at: end)
    column = end
    return end - x
  }

  /// Writes a glyph, and returns the column up to which the terminal may have drawn it.
  private mutating func write(at x: Int, in row: PennedRow) -> Int {
    let glyph = row.glyph(at: x)
    let end = x + (glyph.bits >= 0x80 && glyph.isWide ? 2 : 1)
    column = end
    if glyph.bits < 0x80 {
      buffer.append(UInt8(glyph.bits))
    } else if !supportsUnicode {
      buffer.append(glyph.isWide ? "??" : "?")
    } else if let scalar = glyph.scalarForCurses {
      buffer.append(scalar)
    } else if let character = glyph.character(in: row.clusters) {
      return write(uncertain: character, in: x..<end, rowWidth: row.width)
    }
    return end
  }

  /// Terminals disagree on a cluster's width, so the cursor's place after one is unknown.
  private mutating func write(uncertain character: Character, in columns: Range<Int>, rowWidth: Int)
    -> Int
  {
    if columns.count == 2 {
      // A terminal that draws it narrower would leave half of the previous glyph visible.
      buffer.append("  ")
      move(to: columns.lowerBound)
    }
    let end = columns.lowerBound + character.widestRendering
    // With wrapping off, a mark in the last column would join the cell before its own.
    let fillsRow = end == rowWidth
    if fillsRow { buffer.append(Sequences.wrapOn) }
    for scalar in character.unicodeScalars { buffer.append(scalar) }
    if fillsRow { buffer.append(Sequences.wrapOff) }
    column = nil
    return end
  }
}
