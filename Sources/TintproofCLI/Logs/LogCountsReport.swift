import TintproofJSON
import TintproofLog
import TintproofViews

/// What `logs --count` prints.
struct LogCountsReport {
  private typealias Rows = [(name: String, count: Int)]

  /// The most rows in a section of the text report.
  private static let rowLimit: Int = 10

  let counts: LogCounts
  let skippedLines: Int

  func print(asJSON: Bool, on console: Console) throws(CommandError) {
    try asJSON
      ? console.output.write(json.text(indented: false) + "\n") : console.output.print(lines)
  }

  private var levels: Rows {
    LogLevel.allCases.compactMap { level in counts.levels[level].map { (level.rawValue, $0) } }
  }

  private var hours: Rows {
    counts.hours.sorted { $0.key > $1.key }.map { ("\($0.key.description.prefix(16))Z", $0.value) }
  }

  private func largestFirst(_ tally: [String: Int]) -> Rows {
    tally.sorted { ($1.value, $0.key) < ($0.value, $1.key) }.map { ($0.key, $0.value) }
  }

  private var json: JSONValue {
    func object(_ rows: Rows) -> JSONValue {
      .object(rows.map { JSONValue.Member($0, .integer($1)) })
    }
    return JSONValue(omittingNil: [
      "total": .integer(counts.total), "levels": object(levels),
      "categories": object(largestFirst(counts.categories)), "hours": object(hours),
      "correlations": object(largestFirst(counts.correlationIDs)),
      "skipped": skippedLines > 0 ? .integer(skippedLines) : nil,
    ])
  }

  private var lines: [StyledLine] {
    let period = counts.period.map {
      ", from \($0.lowerBound.description.prefix(19))Z to \($0.upperBound.description.prefix(19))Z"
    }
    let noun = counts.total == 1 ? "record" : "records"
    return ["\(counts.total, .strong) \(noun)\(period ?? "")"] + section("Levels", levels)
      + section("Categories", largestFirst(counts.categories)) + section("Hours", hours)
      + section("Correlation ids", largestFirst(counts.correlationIDs))
  }

  private func section(_ title: String, _ rows: Rows) -> [StyledLine] {
    guard !rows.isEmpty else { return [] }
    let width = String(counts.total).count + 2
    let body: [StyledLine] = rows.prefix(Self.rowLimit).map {
      "\(String.spaces(width - String($1).count))\($1)  \($0)"
    }
    let rest: StyledLine = "\(String.spaces(width + 2))and \(rows.count - body.count) more"
    return ["", "\(title, .strong)"] + body + (rows.count > body.count ? [rest] : [])
  }
}
