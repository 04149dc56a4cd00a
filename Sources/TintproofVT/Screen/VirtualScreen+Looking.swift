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
      if rows[index].knownRuns == nil { work += rows[index].cells.count }
      search(row: index)
      let runs = rows[index].look()
      work += 1 + 2 * runs.count
      for run in runs { census.add(run, line: firstLine + index, isScrollingAway: isScrollingAway) }
    }
  }

  mutating func willOverwrite(_ columns: Range<Int>, inRow index: Int) {
    guard looksBeforeOverwriting, rows[index].hasFreshCell(in: columns) else { return }
    look(at: index..<index + 1)
  }

  private mutating func search(row index: Int) {
    if let text = awaitedText, rows[index].text.contains(text) { awaitedText = nil }
  }
}
