extension VirtualScreen {
  /// Adds the screen as it is now to the census.
  package mutating func look() {
    look(at: rows.indices)
  }

  /// Checks for ``awaitedText`` without judging a screen that may be half drawn.
  package mutating func searchForAwaitedText() {
    for index in rows.indices { search(row: index) }
  }

  mutating func look(at indexes: Range<Int>, isScrollingAway: Bool = false) {
    census.beginMoment()
    let firstLine = (modes.isAlternate ? 0 : scrolledLines) + 1
    for index in indexes {
      let sightings = rows[index].sightings ?? read(row: index, line: firstLine + index)
      budget.spend(1 + sightings.count)
      for sighting in sightings { census.add(sighting, isScrollingAway: isScrollingAway) }
    }
  }

  mutating func willOverwrite(_ columns: Range<Int>, inRow index: Int) {
    guard looksBeforeOverwriting, rows[index].hasFreshCell(in: columns) else { return }
    look(at: index..<index + 1)
  }

  /// Finds what can be read in a row that has changed since the last look.
  private mutating func read(row index: Int, line: Int) -> [Census.Sighting] {
    search(row: index)
    let sightings = TextRun.runs(in: rows[index].cells).map { census.sighting(of: $0, line: line) }
    rows[index].markAsSeen(sightings)
    // Finding a run in the census takes about as long as touching 16 cells.
    budget.spend(rows[index].cells.count + 16 * sightings.count)
    return sightings
  }

  private mutating func search(row index: Int) {
    if let text = awaitedText, rows[index].text.contains(text) { awaitedText = nil }
  }
}
