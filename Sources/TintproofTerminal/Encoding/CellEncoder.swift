import TintproofViews

/// Turns the cells that differ between two frames into bytes for a terminal.
///
/// It moves the cursor only within a row, so it serves a presenter that knows its place on the
/// screen and one that does not. The terminal's automatic wrapping must be off.
struct CellEncoder {
  /// In cells. Writing this many again is shorter than a move over them.
  private static let longestBridge: Int = 3

  /// What is to be written. The presenter adds its own moves between rows.
  var buffer: EscapeBuffer = EscapeBuffer()
  /// An SGR sequence that is added to the top left cell, which is then written even if blank.
  var cornerStyle: String?

  private let supportsUnicode: Bool
  private var pen: Pen = .plain
  /// The cursor's column, if it is known.
  private var column: Int?

  init(supportsUnicode: Bool) {
    self.supportsUnicode = supportsUnicode
  }

  /// Writes the changes to row `y`, where the terminal shows `old`, or blanks if that has no such
  /// row. `moveToRow` is called first, and only if there are any.
  mutating func encode(
    row y: Int, of new: PennedFrame, over old: PennedFrame,
    moveToRow: (inout EscapeBuffer) -> Void
  ) {
    let hasCorner = y == 0 && cornerStyle != nil && new.frame.size.width > 0
    let length = max(new.length(ofRow: y), hasCorner ? 1 : 0)
    let oldLength = old.length(ofRow: y)
    var isOnRow = false
    // The cells before this column are written even if they have not changed.
    var damage = hasCorner && old.height == 0 ? 1 : 0
    for x in 0..<length {
      let cell = new.cell(x: x, y: y)
      let isShown =
        x < oldLength ? new.shows(cell, like: old.cell(x: x, y: y), of: old) : new.isBlank(cell)
      guard !isShown || x < damage, cell.glyph.bits != Glyph.continuation.bits else { continue }
      if !isOnRow { enterRow(moveToRow) }
      isOnRow = true
      advance(to: x, y: y, in: new)
      usePen(for: cell, of: new)
      if hasCorner, x == 0 { buffer.append(cornerStyle ?? "") }
      damage = max(damage, write(cell.glyph, of: new.frame, at: x))
      if hasCorner, x == 0 { resetPen(always: true) }
    }
    guard max(oldLength, damage) > length, length < new.frame.size.width else { return }
    if !isOnRow { enterRow(moveToRow) }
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

  private mutating func enterRow(_ moveToRow: (inout EscapeBuffer) -> Void) {
    // A move that scrolls fills the new row with the pen's background.
    if !pen.drawsSpace(like: .plain) { resetPen() }
    moveToRow(&buffer)
    column = nil
  }

  /// Brings the cursor to column `x`, by writing the cells on the way if that is shorter.
  private mutating func advance(to x: Int, y: Int, in source: PennedFrame) {
    guard column != x else { return }
    guard let start = column, start < x, x - start <= Self.longestBridge else { return move(to: x) }
    let canBridge = (start..<x).allSatisfy {
      let cell = source.cell(x: $0, y: y)
      return (0x20..<0x80).contains(cell.glyph.bits) && canDraw(cell, of: source)
    }
    guard canBridge else { return move(to: x) }
    for x in start..<x { buffer.append(UInt8(source.cell(x: x, y: y).glyph.bits)) }
  }

  private func canDraw(_ cell: Cell, of source: PennedFrame) -> Bool {
    let wanted = source.pens[Int(cell.style)]
    return cell.glyph.bits == Glyph.space.bits ? pen.drawsSpace(like: wanted) : pen == wanted
  }

  private mutating func usePen(for cell: Cell, of source: PennedFrame) {
    guard !canDraw(cell, of: source) else { return }
    let wanted = source.pens[Int(cell.style)]
    wanted.write(after: pen, to: &buffer)
    pen = wanted
  }

  /// Writes a glyph, and returns the column up to which the terminal may have drawn it.
  private mutating func write(_ glyph: Glyph, of frame: Frame, at x: Int) -> Int {
    let end = x + (glyph.bits >= 0x80 && glyph.isWide ? 2 : 1)
    column = end
    if glyph.bits < 0x80 {
      buffer.append(UInt8(glyph.bits))
    } else if !supportsUnicode {
      buffer.append(glyph.isWide ? "??" : "?")
    } else if let scalar = glyph.scalarForCurses {
      buffer.append(scalar)
    } else if let character = frame.character(of: glyph) {
      return write(uncertain: character, in: x..<end, rowWidth: frame.size.width)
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
