import Tintproof
import TintproofSystem

/// Verdicts for people: each finding as a compiler would show it, then a line for each theme.
struct TextReport {
  let verdicts: [Verdict]
  let channel: Channel
  /// The level that was asked for, if any.
  var level: ContrastLevel?

  var text: String {
    let parts: [(findings: String, summary: String)] = verdicts.concurrentMap { verdict in
      let printer = FindingPrinter(theme: verdict.theme, channel: channel)
      let findings: [Line] = verdict.report.findings.flatMap { printer.lines(for: $0) + [""] }
      return (
        findings: channel.text(of: findings), summary: channel.text(of: [summary(of: verdict)])
      )
    }
    return parts.map(\.findings).joined() + parts.map(\.summary).joined() + channel.text(of: hint)
  }

  /// Points to `fix`, if some theme has no errors but those that it mends.
  private var hint: [Line] {
    let mendable = verdicts.filter { verdict in
      verdict.theme != nil && !verdict.report.isValid
        && verdict.report.errors.allSatisfy { $0.code == .contrast || $0.code == .surfaces }
    }
    guard let first = mendable.first else { return [] }
    let path = first.path == "stdin" ? "-" : first.path ?? first.name
    // A name that a shell would split or expand is not offered for pasting.
    let isPlain = path.allSatisfy { $0.isLetter || $0.isNumber || "-_./".contains($0) }
    let theme = mendable.count == 1 && isPlain ? path : "THEME"
    let option = level.map { " --level \($0.rawValue)" } ?? ""
    return ["  help: \"\(Program.name) fix \(theme)\(option)\" makes the least change that passes"]
  }

  private func summary(of verdict: Verdict) -> Line {
    let report = verdict.report
    var counts = [(report.errors.count, "error"), (report.warnings.count, "warning")]
      .filter { $0.0 > 0 }.map(String.count).joined(separator: ", ")
    if report.isValid, !verdict.isValid { counts += ", which --strict refuses" }
    var parts = counts.isEmpty ? [] : [counts]
    if report.checkedPairs > 0 {
      let level = verdict.level.map { " at \($0.rawValue)" } ?? ""
      parts.append("\(report.passingPairs) of \(report.checkedPairs) pairs pass\(level)")
    }
    let outcome = parts.isEmpty ? "no problems" : parts.joined(separator: "; ")
    return "\(Line.mark(passes: verdict.isValid)) \(verdict.name, .strong): \(outcome)"
  }
}
