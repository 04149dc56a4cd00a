import Tintproof

/// Verdicts for people: each finding as a compiler would show it, then a line for each theme.
struct TextReport {
  /// One theme's share of the report. It can be made on any thread, and outlives the theme.
  struct Entry {
    fileprivate let findings: [UInt8]
    fileprivate let summary: [UInt8]
    /// What to give `fix`, if the theme has no errors but those that it mends.
    fileprivate let mendablePath: String?
  }

  let channel: Channel
  /// The level that was asked for, if any.
  var level: ContrastLevel?

  func entry(for verdict: Verdict) -> Entry {
    let findings = verdict.report.findings
    let errors = verdict.report.errors
    let isMendable =
      !errors.isEmpty && verdict.theme != nil
      && errors.allSatisfy { $0.code == .contrast || $0.code == .surfaces }
    let printer = FindingPrinter(theme: verdict.theme, channel: channel)
    return Entry(
      findings: channel.bytes(of: printer.paragraphs(for: findings)),
      summary: channel.bytes(of: [summary(of: verdict, errors: errors.count)]),
      mendablePath: !isMendable ? nil : verdict.path == "stdin" ? "-" : verdict.path ?? verdict.name
    )
  }

  func bytes(of entries: [Entry]) -> [UInt8] {
    let hint = channel.bytes(of: hint(forMending: entries.compactMap(\.mendablePath)))
    var bytes: [UInt8] = []
    bytes.reserveCapacity(entries.reduce(hint.count) { $0 + $1.findings.count + $1.summary.count })
    for entry in entries { bytes += entry.findings }
    for entry in entries { bytes += entry.summary }
    bytes += hint
    return bytes
  }

  /// Points to `fix`.
  private func hint(forMending paths: [String]) -> [Line] {
    guard let path = paths.first else { return [] }
    // A name that a shell would split or expand is not offered for pasting.
    let isPlain = path.allSatisfy { $0.isLetter || $0.isNumber || "-_./".contains($0) }
    let theme = paths.count == 1 && isPlain ? path : "THEME"
    let option = level.map { " --level \($0.rawValue)" } ?? ""
    return ["  help: \"\(Program.name) fix \(theme)\(option)\" makes the least change that passes"]
  }

  private func summary(of verdict: Verdict, errors: Int) -> Line {
    let report = verdict.report
    let warnings = report.findings.count - errors
    var counts = errors > 0 ? String.count(errors, "error") : ""
    if warnings > 0 { counts += (errors > 0 ? ", " : "") + .count(warnings, "warning") }
    if errors == 0, !verdict.isValid { counts += ", which --strict refuses" }
    let (mark, name) = (Line.mark(passes: verdict.isValid), verdict.name)
    guard report.checkedPairCount > 0 else {
      return "\(mark) \(name, .strong): \(counts.isEmpty ? "no problems" : counts)"
    }
    let (passing, checked) = (report.passingPairCount, report.checkedPairCount)
    let (separator, level) = (
      counts.isEmpty ? "" : "; ", verdict.level.map { " at " + $0.rawValue }
    )
    return
      "\(mark) \(name, .strong): \(counts)\(separator)\(passing) of \(checked) pairs pass\(level ?? "")"
  }
}
