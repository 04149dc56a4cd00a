/// One cell of a terminal's screen.
package struct ScreenCell: Sendable {
  /// Nil for the right half of a wide character.
  package var glyph: Character? = " "
  package var rendition: Rendition = Rendition()
  /// Nil if the glyph needs no contrast.
  var kind: GlyphKind?
  /// Whether it holds text that has not been scanned yet.
  var needsScan: Bool = false
  /// The line of the capture file that drew it, or 0. It has 32 bits to keep the cell small.
  var sourceLine: UInt32 = 0
}

/// A row that stores only as many cells as were written, so that erasing it is fast.
struct ScreenRow {
  private(set) var cells: [ScreenCell] = []
  /// The blank cell that fills the row to the right of `cells`.
  private var filler: ScreenCell
  /// The cached result of the last scan, or nil if the row has changed since.
  private(set) var occurrences: [TextTally.Occurrence]? = []

  init(erasedWith rendition: Rendition = Rendition()) {
    filler = ScreenCell(rendition: rendition.erased)
  }

  subscript(column: Int) -> ScreenCell { column < cells.count ? cells[column] : filler }

  var text: String { String(cells.compactMap(\.glyph)) }

  func needsScan(in columns: Range<Int>) -> Bool {
    columns.clamped(to: cells.indices).contains { cells[$0].needsScan }
  }

  mutating func markAsScanned(_ occurrences: [TextTally.Occurrence]) {
    for column in cells.indices { cells[column].needsScan = false }
    self.occurrences = occurrences
  }

  mutating func discardScan() {
    occurrences = nil
  }

  /// Replaces a glyph with one of the same width and kind.
  mutating func replaceGlyph(at column: Int, with glyph: Character) {
    cells[column].glyph = glyph
  }

  /// Fills `columns` with copies of a glyph that is `width` cells wide.
  mutating func write(
    _ glyph: Character, width: Int, rendition: Rendition, in columns: Range<Int>, sourceLine: Int?
  ) {
    prepare(columns)
    let kind = GlyphKind(glyph, rendition: rendition)
    let cell = ScreenCell(
      glyph: glyph, rendition: rendition, kind: kind, needsScan: kind != nil,
      sourceLine: UInt32(clamping: sourceLine ?? 0))
    for column in stride(from: columns.lowerBound, to: columns.upperBound, by: width) {
      cells[column] = cell
      if width == 2 {
        cells[column + 1] = ScreenCell(glyph: nil, rendition: rendition, needsScan: cell.needsScan)
      }
    }
  }

  mutating func erase(_ columns: Range<Int>, rendition: Rendition) {
    prepare(columns)
    let blank = ScreenCell(rendition: rendition.erased)
    for column in columns { cells[column] = blank }
  }

  mutating func erase(from column: Int, rendition: Rendition) {
    prepare(column..<column)
    cells.removeLast(cells.count - column)
    filler = ScreenCell(rendition: rendition.erased)
  }

  mutating func insert(_ columns: Range<Int>, rendition: Rendition, width: Int) {
    prepare(columns.lowerBound..<columns.lowerBound)
    let blanks = repeatElement(ScreenCell(rendition: rendition.erased), count: columns.count)
    cells.insert(contentsOf: blanks, at: columns.lowerBound)
    if cells.count > width { erase(from: width, rendition: rendition) }
  }

  mutating func delete(_ columns: Range<Int>, rendition: Rendition, width: Int) {
    prepare(filler.rendition == rendition.erased ? columns : columns.lowerBound..<width)
    splitWideCharacter(at: columns.upperBound)
    cells.removeSubrange(columns)
    filler = ScreenCell(rendition: rendition.erased)
  }

  /// Extends the row to include `columns`, and erases any wide character that crosses either end.
  private mutating func prepare(_ columns: Range<Int>) {
    occurrences = nil
    while cells.count < columns.upperBound { cells.append(filler) }
    splitWideCharacter(at: columns.lowerBound)
    splitWideCharacter(at: columns.upperBound)
  }

  private mutating func splitWideCharacter(at column: Int) {
    guard column > 0, column < cells.count, cells[column].glyph == nil else { return }
    for half in column - 1...column { cells[half] = ScreenCell(rendition: cells[half].rendition) }
  }
}
