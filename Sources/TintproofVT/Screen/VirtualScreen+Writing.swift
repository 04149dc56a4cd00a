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
    var left = min(count, size.width * size.height)
    while left > 0 {
      left -= write(glyph, width: width, atMost: left)
      // Without wrapping, the rest would all land on the last cell.
      if !modes.wraps { left = min(left, 1) }
    }
  }

  /// Writes copies of a glyph as far as the end of a row, and returns how many it has dealt with.
  @discardableResult
  private mutating func write(_ glyph: Character, width: Int, atMost count: Int = 1) -> Int {
    guard (1...size.width).contains(width) else { return count }
    if modes.wraps, cursor.wrapsNext || cursor.position.x + width > size.width {
      cursor.position.x = 0
      lineFeed()
    }
    let (column, row) = (min(cursor.position.x, size.width - width), cursor.position.y)
    let copies = min(count, (size.width - column) / width)
    let columns = column..<column + copies * width
    if modes.inserts { insertCells(columns.count) }
    budget.spend(1 + columns.count + max(0, column - rows[row].cells.count))
    willOverwrite(columns, inRow: row)
    place(glyph, width: width, in: columns)
    return copies
  }

  /// Adds a scalar to the last character if they make one cluster, which may widen it.
  private mutating func join(_ scalar: Unicode.Scalar) -> Bool {
    guard let (glyph, column) = lastWritten else { return false }
    let joined = String(glyph) + String(scalar)
    guard joined.count == 1 else { return false }
    guard joined.utf8.count <= Self.clusterLimit else { return true }
    let cluster = Character(joined)
    let width = max(1, min(cluster.cellWidth, size.width - column))
    place(cluster, width: width, in: column..<column + width)
    return true
  }

  private mutating func place(_ glyph: Character, width: Int, in columns: Range<Int>) {
    rows[cursor.position.y].write(glyph, width: width, pen: cursor.pen, in: columns)
    lastWritten = (glyph, columns.upperBound - width)
    cursor.wrapsNext = columns.upperBound == size.width
    cursor.position.x = min(columns.upperBound, size.width - 1)
  }
}
