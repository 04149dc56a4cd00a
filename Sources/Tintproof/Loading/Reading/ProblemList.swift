import TintproofJSON

/// The findings of one file. They get their lines and columns at the end, in one pass.
struct ProblemList {
  /// For each severity. More would only bury the first.
  private static let limit: Int = 200

  let file: ThemeFile
  private var entries: [(finding: Finding, range: Range<Int>)] = []
  private var errorCount: Int = 0
  private var warningCount: Int = 0

  /// Starts with the document's syntax errors.
  init(path: String, document: JSONDocument) {
    file = ThemeFile(path: path, source: document.source)
    for problem in document.problems {
      error(
        problem.isLimit ? .limit : .syntax, problem.message, at: problem.range, help: problem.help)
    }
  }

  var hasErrors: Bool { errorCount > 0 }

  /// Whether errors are no longer shown, so that looking for more would be wasted work.
  var isFull: Bool { errorCount > Self.limit }

  func hasErrors(besides code: Finding.Code) -> Bool {
    isFull
      || entries.contains { $0.finding.severity == .error && $0.finding.code != code }
  }

  mutating func error(
    _ code: Finding.Code, _ message: @autoclosure () -> String, at range: Range<Int>,
    help: @autoclosure () -> String? = nil, suggestion: @autoclosure () -> String? = nil
  ) {
    errorCount += 1
    guard errorCount <= Self.limit else { return }
    let finding = Finding(
      severity: .error, code: code, message: message(), help: help(), suggestion: suggestion())
    entries.append((finding, range))
  }

  mutating func warning(
    _ code: Finding.Code, _ message: String, at range: Range<Int>,
    help: @autoclosure () -> String? = nil
  ) {
    warningCount += 1
    guard warningCount <= Self.limit else { return }
    entries.append((Finding(severity: .warning, code: code, message: message, help: help()), range))
  }

  /// In the order of the file.
  var findings: [Finding] {
    guard !entries.isEmpty else { return [] }
    var lines = LineFinder(file.source)
    var findings = entries.sorted { $0.range.lowerBound < $1.range.lowerBound }.map { entry in
      var finding = entry.finding
      finding.location = FileLocation(lines.position(of: entry.range), path: file.path)
      return finding
    }
    if isFull || warningCount > Self.limit {
      findings.append(
        Finding(
          severity: .warning, code: .limit, message: "further problems are not shown",
          location: findings.last?.location))
    }
    return findings
  }
}
