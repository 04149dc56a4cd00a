/// Adds the text in a screen's rows to a tally. Its methods return the work that they did, in cells.
struct RowScanner {
  var tally: TextTally = TextTally()
  /// Text to watch for. It becomes nil once a row has shown it.
  var awaitedText: String?
  /// Rows keep the result of their last scan, so it must be discarded when this changes.
  var colors: ProgramColors = ProgramColors()

  private var lastSample: Set<TextTally.Key> = []

  /// - Parameter firstLine: The number of the top row of the screen.
  mutating func scan(
    _ rows: inout [ScreenRow], at indexes: Range<Int>, firstLine: Int, isScrollingAway: Bool
  ) -> Int {
    tally.beginScan()
    var work = 0
    for index in indexes {
      if rows[index].occurrences == nil {
        let runs = runs(in: rows[index], work: &work)
        record(runs, of: &rows[index], line: firstLine + index)
      }
      work += count(rows[index].occurrences ?? [], isScrollingAway: isScrollingAway)
    }
    return work
  }

  /// Counts only the colours that the last sample had too, for a screen that never stops changing.
  /// That leaves out the frames of a fade, and whatever is only partly drawn.
  mutating func sample(_ rows: inout [ScreenRow], firstLine: Int) -> Int {
    tally.beginScan()
    var work = rows.count
    var seen: Set<TextTally.Key> = []
    for index in rows.indices where rows[index].occurrences == nil {
      let runs = runs(in: rows[index], work: &work)
      seen.formUnion(runs.lazy.map(\.key))
      let steady = runs.filter { lastSample.contains($0.key) }
      if steady.count == runs.count { record(runs, of: &rows[index], line: firstLine + index) }
      let occurrences =
        rows[index].occurrences ?? steady.map { tally.occurrence(of: $0, line: firstLine + index) }
      work += count(occurrences, isScrollingAway: false)
    }
    lastSample = seen
    return work
  }

  mutating func search(_ row: ScreenRow) {
    if let text = awaitedText, row.text.contains(text) { awaitedText = nil }
  }

  private func runs(in row: ScreenRow, work: inout Int) -> [GlyphRun] {
    let runs = GlyphRun.runs(in: row.cells, colors: colors)
    // Finding a run in the tally takes about as long as touching 16 cells.
    work += row.cells.count + 16 * runs.count
    return runs
  }

  /// Takes the runs, because they share the row's cells, which would be copied while they live.
  private mutating func record(_ runs: consuming [GlyphRun], of row: inout ScreenRow, line: Int) {
    search(row)
    let occurrences = runs.map { tally.occurrence(of: $0, line: line) }
    runs = []
    row.markAsScanned(occurrences)
  }

  private mutating func count(_ occurrences: [TextTally.Occurrence], isScrollingAway: Bool) -> Int {
    for occurrence in occurrences { tally.add(occurrence, isScrollingAway: isScrollingAway) }
    return 1 + occurrences.count
  }
}
