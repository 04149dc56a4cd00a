import Tintproof
import TintproofJSON
import TintproofRender
import TintproofViews

/// A comparison of two themes or a review of a branch, for a terminal, a pull request or a script.
struct DiffReport {
  enum Subject {
    /// Two themes, as the command line names them. The report has one change.
    case themes(old: String, new: String)
    case branch(reference: String, commit: String)
  }

  let subject: Subject
  let changes: [ThemeChange]
  /// Whether warnings fail too.
  let isStrict: Bool

  // MARK: The verdict

  var status: ReportPage.Status {
    let statuses = changes.map(status)
    return [.failed, .warning].first(where: statuses.contains) ?? .passed
  }

  func status(of change: ThemeChange) -> ReportPage.Status {
    if change.breaks { return .failed }
    return change.findings.isEmpty ? .passed : isStrict ? .failed : .warning
  }

  var summary: String {
    guard case .branch(let reference, _) = subject else { return changes.map(summary).joined() }
    let kinds: [ThemeChange.Kind] = [
      .changed, .inherited, .added, .repaired, .renamed, .deleted, .unread, .unchanged,
    ]
    let counts = kinds.compactMap { kind in
      let count = changes.count { $0.kind == kind }
      let words =
        [.inherited: "changed by a parent", .unread: "not compared"][kind] ?? kind.rawValue
      return count == 0 ? nil : "\(count) \(words)"
    }
    let failing = changes.count { status(of: $0) == .failed }
    return "\(String.count(changes.count, "theme")) against \(reference): "
      + counts.joined(separator: ", ") + (failing == 0 ? "" : "; \(failing) failed")
  }

  func summary(of change: ThemeChange) -> String {
    let hasHistory = isBranch && change.kind != .changed || change.kind == .unread
    return ((hasHistory ? [change.history] : []) + change.counts).joined(separator: "; ")
      + (status(of: change) == .failed && !change.breaks ? ", which --strict rejects" : "")
  }

  var isBranch: Bool {
    if case .branch = subject { true } else { false }
  }

  // MARK: Documents

  /// The most themes that get all their tables in Markdown and HTML. GitHub rejects a job summary
  /// over 1 MiB, and a change to one parent can reach thousands of themes.
  private static let detailedThemeLimit: Int = 30

  /// The themes to show in a document, those that broke first. Past the limit, a theme keeps only
  /// the table of the pairs that broke.
  var chapters: [(change: ThemeChange, tables: [ChangeTable])] {
    let news = changes.filter { $0.isNews || !isBranch }
    return (news.filter(\.breaks) + news.filter { !$0.breaks }).enumerated().map { index, change in
      let tables = ChangeTable.all(for: change)
      return (
        change, tables.filter { index < Self.detailedThemeLimit || $0.importance == .failure }
      )
    }
  }

  // MARK: Text

  func lines(for channel: OutputChannel) -> [StyledLine] {
    let news = changes.filter(\.isNews)
    let verdict: StyledLine = "\(Self.mark(status)) \(summary)"
    guard isBranch else { return changes.flatMap { details(of: $0, for: channel) } + [verdict] }
    let sections = news.flatMap { change -> [StyledLine] in
      let details = details(of: change, for: channel)
      return details.isEmpty ? [] : ["\("──", .rule) \(change.path, .strong)", ""] + details
    }
    let verdicts = news.map { change -> StyledLine in
      "\(Self.mark(status(of: change))) \(change.path, .strong): \(summary(of: change))"
    }
    return sections + verdicts + (news.isEmpty ? [] : [""]) + [verdict]
  }

  private func details(of change: ThemeChange, for channel: OutputChannel) -> [StyledLine] {
    let tables = ChangeTable.all(for: change).flatMap { table -> [StyledLine] in
      let rows = table.rows
      guard table.importance != .background else {
        return ["\(table.title, .strong): \(Self.count(of: table))", ""]
      }
      let widths = table.headings.indices.map { column in rows.map(\.[column].columns).max() ?? 0 }
      let lines = rows.map { row -> StyledLine in
        let cells = zip(row.dropLast(), widths).map { $0.padded(to: $1) } + row.suffix(1)
        return "  \(cells[0])  \(cells[1]) → \(cells[2...].joined(separator: "  "))"
      }
      return ["\(table.title, .strong)"] + lines + [""]
    }
    let printer = FindingPrinter(theme: change.comparison?.new ?? change.added, channel: channel)
    return tables + printer.paragraphs(for: change.findings)
  }

  private static func count(of table: ChangeTable) -> String {
    "\(String.count(table.cells.count, "colour")), listed in the json and html formats"
  }

  private static func mark(_ status: ReportPage.Status) -> StyledLine {
    status == .warning ? "\(status.symbol, .warning)" : .mark(passes: status == .passed)
  }

  // MARK: Markdown

  var markdown: String {
    guard isBranch else {
      return "**\(status.symbol) \(summary)**\n" + chapters.map(Self.markdownDetails).joined()
    }
    let sections = chapters.map { change, tables in
      "\n## \(status(of: change).symbol) \(Self.codeSpan(change.path))\n\n"
        + Self.codeSpan(summary(of: change)) + "\n"
        + Self.markdownDetails(of: change, tables: tables)
    }
    return "**\(status.symbol)** \(Self.codeSpan(summary))\n" + sections.joined()
  }

  private static func markdownDetails(of change: ThemeChange, tables: [ChangeTable]) -> String {
    func row(_ cells: [String]) -> String {
      let escaped = cells.map { $0.unicodeScalars.map { $0 == "|" ? "\\|" : String($0) }.joined() }
      return "| \(escaped.joined(separator: " | ")) |\n"
    }
    let sections = tables.map { table in
      guard table.importance != .background else {
        return "\n\(table.title): \(count(of: table)).\n"
      }
      return "\n### \(table.title)\n\n" + row(table.headings)
        + row(table.headings.map { _ in "---" })
        + table.rows.map { row($0.prefix(3).map(codeSpan) + $0.dropFirst(3)) }.joined()
    }
    let findings = change.findings.map { "- \(codeSpan($0.description))\n" }
    return sections.joined() + (findings.isEmpty ? "" : "\n### Findings\n\n" + findings.joined())
  }

  /// A code span stops text from being read as markup or a mention, and gives a colour a swatch.
  private static func codeSpan(_ text: String) -> String {
    let text = text.withVisibleControls
    let longestRun = text.unicodeScalars.split { $0 != "`" }.map(\.count).max() ?? 0
    let fence = String(repeating: "`", count: longestRun + 1)
    let gap = longestRun == 0 ? "" : " "
    return fence + gap + text + gap + fence
  }

  // MARK: JSON

  var json: JSONValue {
    guard case .branch(let reference, let commit) = subject else {
      return changes.first.map(json) ?? .null
    }
    return [
      "breaks": .bool(changes.contains(where: \.breaks)), "passes": .bool(status != .failed),
      "ref": .string(reference), "commit": .string(commit), "themes": .array(changes.map(json)),
    ]
  }

  private func json(for change: ThemeChange) -> JSONValue {
    JSONValue(omittingNil: [
      "path": isBranch ? .string(change.path) : nil,
      "status": isBranch ? .string(change.kind.rawValue) : nil,
      "from": change.source.map(JSONValue.string),
      "breaks": .bool(change.breaks), "passes": .bool(status(of: change) != .failed),
      "tokens": .array(change.tokens.map(Self.json)), "pairs": .array(change.pairs.map(Self.json)),
      "findings": .array(change.findings.map { JSONReport.entry(for: $0, in: change.path) }),
    ])
  }

  private static func json(for token: ThemeDiff.TokenChange) -> JSONValue {
    [
      "path": .string(token.path), "before": token.before.map { JSONValue($0) } ?? .null,
      "after": token.after.map { JSONValue($0) } ?? .null, "computed": .bool(token.isComputed),
    ]
  }

  private static func json(for change: ThemeDiff.PairChange) -> JSONValue {
    [
      "appearance": .string(change.appearance.rawValue),
      "foreground": .string(change.pair.foreground.name),
      "background": .string(change.pair.background.name), "before": .number(change.before),
      "after": .number(change.after), "required": .number(change.required),
      "passed": .bool(change.passedBefore), "passes": .bool(change.passes),
    ]
  }
}
