import TintproofJSON

/// Collects the findings of one file. Their lines and columns are computed at the end, in one pass.
struct FindingCollector {
  /// The most findings to keep for each severity. More would only hide the first ones.
  private static let limit: Int = 200

  let file: ThemeFile
  private var entries: [(finding: Finding, range: Range<Int>)] = []
  private var errorCount: Int = 0
  private var warningCount: Int = 0
  /// While it is set, each error is recorded as a warning that the value is ignored.
  var isLenient: Bool = false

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
    guard !isLenient else {
      return warning(
        code, message() + ", so it is ignored", at: range, help: help(), suggestion: suggestion())
    }
    errorCount += 1
    guard errorCount <= Self.limit else { return }
    let finding = Finding(
      severity: .error, code: code, message: message(), help: help(), suggestion: suggestion())
    entries.append((finding, range))
  }

  mutating func warning(
    _ code: Finding.Code, _ message: String, at range: Range<Int>,
    help: @autoclosure () -> String? = nil, suggestion: @autoclosure () -> String? = nil
  ) {
    warningCount += 1
    guard warningCount <= Self.limit else { return }
    let finding = Finding(
      severity: .warning, code: code, message: message, help: help(), suggestion: suggestion())
    entries.append((finding, range))
  }

  mutating func report(
    _ severity: Finding.Severity, _ code: Finding.Code, _ message: String, at range: Range<Int>,
    help: @autoclosure () -> String?, suggestion: @autoclosure () -> String? = nil
  ) {
    switch severity {
    case .error: error(code, message, at: range, help: help(), suggestion: suggestion())
    case .warning: warning(code, message, at: range, help: help(), suggestion: suggestion())
    }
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

  /// The members that are not ignored, each key once. A repeat is reported.
  mutating func distinct(
    _ members: [JSONNode.Member], by identity: (String) -> String = { $0 }
  ) -> [JSONNode.Member] {
    var firsts: [String: Range<Int>] = [:]
    return members.filter { member in
      guard !member.isIgnored else { return false }
      let key = identity(member.key)
      guard let first = firsts[key] else {
        firsts[key] = member.keyRange
        return true
      }
      duplicate(member, of: first)
      return false
    }
  }

  mutating func duplicate(_ member: JSONNode.Member, of first: Range<Int>) {
    var lines = LineFinder(file.source)
    error(
      .duplicate, "\(member.key.quotedForMessage) is written twice", at: member.keyRange,
      help: "keep this one or the one on line \(lines.line(at: first.lowerBound))")
  }
}

extension JSONNode.Member {
  /// Whether the key is one that readers skip: it starts with `$` or `x-`.
  var isIgnored: Bool {
    key.utf8.first == UInt8(ascii: "$") || key.utf8.starts(with: "x-".utf8)
      || key.utf8.starts(with: "X-".utf8)
  }
}

/// The text of a theme or tenants file, and the path to show in findings.
struct ThemeFile: Sendable {
  static let sizeLimit: Int = 1 << 20
  static let version: Int = 1

  let path: String
  let source: SourceText

  func location(of range: Range<Int>) -> FileLocation {
    FileLocation(of: range, in: source, path: path)
  }

}
