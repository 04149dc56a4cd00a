/// One place on a terminal's screen.
package struct ScreenCell: Sendable {
  /// Nil for the right half of a wide character.
  package var glyph: Character? = " "
  package var pen: Pen = Pen()
  /// Nil if it holds nothing to read.
  var kind: GlyphKind?
  /// Whether it holds text that the census has yet to see.
  var isFresh: Bool = false
}

/// A row that stores only as many cells as were written, so that erasing it costs nothing.
struct ScreenRow {
  private(set) var cells: [ScreenCell] = []
  /// What lies to the right of `cells`.
  private var rest: ScreenCell
  /// What the last look found, or nil once the row has changed.
  private(set) var sightings: [Census.Sighting]? = []

  init(erasedWith pen: Pen = Pen()) {
    rest = ScreenCell(pen: pen.eraser)
  }

  subscript(column: Int) -> ScreenCell { column < cells.count ? cells[column] : rest }

  var text: String { String(cells.compactMap(\.glyph)) }

  func hasFreshCell(in columns: Range<Int>) -> Bool {
    columns.clamped(to: cells.indices).contains { cells[$0].isFresh }
  }

  mutating func markAsSeen(_ sightings: [Census.Sighting]) {
    for column in cells.indices { cells[column].isFresh = false }
    self.sightings = sightings
  }

  /// Fills `columns` with copies of a glyph that is `width` cells wide.
  mutating func write(_ glyph: Character, width: Int, pen: Pen, in columns: Range<Int>) {
    prepare(columns)
    let kind = GlyphKind(glyph, pen: pen)
    let cell = ScreenCell(glyph: glyph, pen: pen, kind: kind, isFresh: kind != nil)
    for column in stride(from: columns.lowerBound, to: columns.upperBound, by: width) {
      cells[column] = cell
      if width == 2 { cells[column + 1] = ScreenCell(glyph: nil, pen: pen) }
    }
  }

  mutating func erase(_ columns: Range<Int>, pen: Pen) {
    prepare(columns)
    let blank = ScreenCell(pen: pen.eraser)
    for column in columns { cells[column] = blank }
  }

  mutating func erase(from column: Int, pen: Pen) {
    prepare(column..<column)
    cells.removeLast(cells.count - column)
    rest = ScreenCell(pen: pen.eraser)
  }

  mutating func insert(_ columns: Range<Int>, pen: Pen, width: Int) {
    prepare(columns.lowerBound..<columns.lowerBound)
    let blanks = repeatElement(ScreenCell(pen: pen.eraser), count: columns.count)
    cells.insert(contentsOf: blanks, at: columns.lowerBound)
    if cells.count > width { erase(from: width, pen: pen) }
  }

  mutating func delete(_ columns: Range<Int>, pen: Pen, width: Int) {
    prepare(rest.pen == pen.eraser ? columns : columns.lowerBound..<width)
    splitWideCharacter(at: columns.upperBound)
    cells.removeSubrange(columns)
    rest = ScreenCell(pen: pen.eraser)
  }

  /// Makes `columns` exist, with no wide character lying across either end.
  private mutating func prepare(_ columns: Range<Int>) {
    sightings = nil
    while cells.count < columns.upperBound { cells.append(rest) }
    splitWideCharacter(at: columns.lowerBound)
    splitWideCharacter(at: columns.upperBound)
  }

  private mutating func splitWideCharacter(at column: Int) {
    guard column > 0, column < cells.count, cells[column].glyph == nil else { return }
    for half in column - 1...column { cells[half] = ScreenCell(pen: cells[half].pen) }
  }
}
