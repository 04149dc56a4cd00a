import TintproofViews

extension VirtualScreen {
  /// The DEC Special Graphics that stand in for `_` to `~`.
  private static let lineDrawing: [Character] = Array(" ◆▒␉␌␍␊°±␤␋┘┐┌└┼⎺⎻─⎼⎽├┤┴┬│≤≥π≠£·")
  /// In bytes. The longest emoji sequence has 35.
  private static let clusterLimit: Int = 64

  mutating func write(_ scalar: Unicode.Scalar) {
    if scalar.value >= 0x300, join(scalar) { return }
    if cursor.drawsLines[cursor.characterSet], (0x5f...0x7e).contains(scalar.value) {
      write(Self.lineDrawing[Int(scalar.value) - 0x5f], width: 1)
    } else if scalar.cellWidth > 0 {
      write(Character(scalar), width: scalar.cellWidth)
    }
  }

  mutating func repeatLastCharacter(_ count: Int) {
    guard let glyph = lastWritten?.glyph else { return }
    let width = glyph.cellWidth
    for _ in 0..<min(count, size.width * size.height) { write(glyph, width: width) }
  }

  private mutating func write(_ glyph: Character, width: Int) {
    guard (1...size.width).contains(width) else { return }
    if modes.wraps, cursor.wrapsNext || cursor.position.x + width > size.width {
      cursor.position.x = 0
      lineFeed()
    }
    let (column, row) = (min(cursor.position.x, size.width - width), cursor.position.y)
    if modes.inserts { insertCells(width) }
    work += 2 + max(0, column - rows[row].cells.count)
    willOverwrite(column..<column + width, inRow: row)
    place(glyph, width: width, at: column)
  }

  /// Adds a scalar to the last character if they make one cluster, which may widen it.
  private mutating func join(_ scalar: Unicode.Scalar) -> Bool {
    guard let (glyph, column) = lastWritten else { return false }
    let joined = String(glyph) + String(scalar)
    guard joined.count == 1 else { return false }
    guard joined.utf8.count <= Self.clusterLimit else { return true }
    let cluster = Character(joined)
    place(cluster, width: max(1, min(cluster.cellWidth, size.width - column)), at: column)
    return true
  }

  private mutating func place(_ glyph: Character, width: Int, at column: Int) {
    rows[cursor.position.y].write(glyph, width: width, pen: cursor.pen, at: column)
    lastWritten = (glyph, column)
    cursor.wrapsNext = column + width == size.width
    cursor.position.x = min(column + width, size.width - 1)
  }
}
