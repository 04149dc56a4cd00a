/// Finds the line that is drawn on a row, when lines may take several rows each.
struct RowIndex {
  /// For each line, the row after its last.
  private var ends: [Int] = []

  var lineCount: Int { ends.count }
  var rowCount: Int { ends.last ?? 0 }

  /// Adds a line that takes `rows` rows.
  mutating func append(rows: Int) {
    ends.append(rowCount + rows)
  }

  /// Removes `line` and those after it, so that they can be added again when they change.
  mutating func removeLines(from line: Int) {
    ends.removeLast(max(ends.count - max(line, 0), 0))
  }

  /// The rows that `line` takes.
  func rows(ofLine line: Int) -> Range<Int> {
    (line == 0 ? 0 : ends[line - 1])..<ends[line]
  }

  /// The line on `row`, or ``lineCount`` if that is below the last line.
  func line(atRow row: Int) -> Int {
    ends.partitionPoint { $0 > row }
  }

  /// The lines of which any part is on `rows`.
  func lines(inRows rows: Range<Int>) -> Range<Int> {
    guard !rows.isEmpty else { return 0..<0 }
    return line(atRow: rows.lowerBound)..<min(line(atRow: rows.upperBound - 1) + 1, lineCount)
  }
}
