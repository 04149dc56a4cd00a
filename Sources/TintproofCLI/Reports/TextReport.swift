import Tintproof
import TintproofFormats

/// Verdicts as text: each finding as a compiler would show it, then a line for each theme.
struct TextReport {
  /// One theme's part of the report. It can be made on any thread, and does not retain the theme.
  struct Entry {
    fileprivate let findings: [UInt8]
    fileprivate let summary: [UInt8]
    /// The argument for `fix`, if that command can fix what the theme is rejected for.
    fileprivate let fixablePath: String?
    fileprivate let hasErrors: Bool
  }

  let channel: OutputChannel
  /// The level that was asked for, if any.
  var level: ContrastLevel?

  func entry(for verdict: Verdict) -> Entry {
    let findings = verdict.report.findings
    let errorCount = findings.errorCount
    let isFixable =
      !verdict.isValid && verdict.theme != nil
      && verdict.report.errors.allSatisfy { $0.code == .contrast || $0.code == .surfaces }
      && (errorCount > 0 || findings.allSatisfy { $0.suggestion != nil })
    let printer = FindingPrinter(theme: verdict.theme, channel: channel)
    return Entry(
      findings: channel.bytes(of: printer.paragraphs(for: Self.condensed(findings))),
      summary: channel.bytes(of: [summary(of: verdict, errors: errorCount)]),
      fixablePath: !isFixable ? nil : verdict.path == "stdin" ? "-" : verdict.path ?? verdict.name,
      hasErrors: errorCount > 0)
  }

  /// The report, in pieces to write one after another.
  func pieces(of entries: [Entry]) -> [[UInt8]] {
    var pieces = entries.map { $0.findings }
    pieces += entries.lazy.map { $0.summary }
    pieces.append(channel.bytes(of: hint(forFixing: entries.filter { $0.fixablePath != nil })))
    return pieces
  }

  /// The findings, with one for a syntax or chart role that fails on several surfaces.
  private static func condensed(_ findings: [Finding]) -> [Finding] {
    func isContentError(_ finding: Finding) -> Bool {
      finding.code == .contrast && finding.foreground?.isContent == true
    }
    guard findings.indices.contains(where: { findings[$0].foreground?.isContent == true }) else {
      return findings
    }
    var condensed: [Finding] = []
    var rest = findings[...]
    while var first = rest.popFirst() {
      let repeats = rest.prefix {
        isContentError($0) && $0.code == first.code && $0.foreground == first.foreground
          && $0.appearance == first.appearance
      }
      rest = rest.dropFirst(repeats.count)
      let surfaces = repeats.compactMap { $0.background?.name }.joined(separator: " and ")
      if !repeats.isEmpty { first.message += "; it also fails on \(surfaces)" }
      condensed.append(first)
    }
    return condensed
  }

  /// Suggests running `fix`.
  private func hint(forFixing entries: [Entry]) -> [StyledLine] {
    guard let path = entries.first?.fixablePath else { return [] }
    // The user may paste this command, so leave out a name that a shell would split or expand.
    let isPlain = path.allSatisfy { $0.isLetter || $0.isNumber || "-_./".contains($0) }
    let theme = entries.count == 1 && isPlain ? path : "THEME"
    let option =
      (level.map { " --level \($0.rawValue)" } ?? "")
      + (entries.allSatisfy(\.hasErrors) ? "" : " --strict")
    return ["  help: \"\(Program.name) fix \(theme)\(option)\" makes the least change that passes"]
  }

  private func summary(of verdict: Verdict, errors: Int) -> StyledLine {
    let report = verdict.report
    let warnings = report.findings.count - errors
    var counts = errors > 0 ? String.count(errors, "error") : ""
    if warnings > 0 { counts += (errors > 0 ? ", " : "") + .count(warnings, "warning") }
    if errors == 0, !verdict.isValid { counts += ", which --strict rejects" }
    let lacksBrand =
      verdict.isValid && report.findings.indices.contains { report.findings[$0].code == .noBrand }
    let mark: StyledLine = lacksBrand ? .caution : .mark(passes: verdict.isValid)
    let name = verdict.name
    guard report.checkedPairCount > 0 else {
      // A tick would say that it was checked.
      if verdict.isValid, report.findings.contains(where: { $0.code == .unchecked }) {
        return "\(StyledLine.caution) \(name, .strong): \(counts)"
      }
      return "\(mark) \(name, .strong): \(counts.isEmpty ? "no problems" : counts)"
    }
    let passing = report.passingPairCount
    let checked = report.checkedPairCount
    let separator = counts.isEmpty ? "" : "; "
    let level = verdict.level.map { " at " + $0.rawValue }
    return
      "\(mark) \(name, .strong): \(counts)\(separator)\(passing) of \(checked) pairs pass\(level ?? "")"
  }
}
