import Tintproof

/// Verdicts for people: each finding as a compiler would show it, then a line for each theme.
struct TextReport {
  let verdicts: [Verdict]
  let channel: Channel

  var lines: [Line] {
    let findings = verdicts.flatMap { verdict -> [Line] in
      let printer = FindingPrinter(theme: verdict.theme, channel: channel)
      return verdict.report.findings.flatMap { printer.lines(for: $0) + [""] }
    }
    return findings + verdicts.map(summary)
  }

  private func summary(of verdict: Verdict) -> Line {
    let report = verdict.report
    var counts = [(report.errors.count, "error"), (report.warnings.count, "warning")]
      .filter { $0.0 > 0 }.map(String.count).joined(separator: ", ")
    if report.isValid, !verdict.isValid { counts += ", which --strict refuses" }
    var parts = counts.isEmpty ? [] : [counts]
    if report.checkedPairs > 0 {
      let level = verdict.theme.map { " at \($0.level.rawValue)" } ?? ""
      parts.append("\(report.passingPairs) of \(report.checkedPairs) pairs pass\(level)")
    }
    let outcome = parts.isEmpty ? "no problems" : parts.joined(separator: "; ")
    return "\(Line.mark(passes: verdict.isValid)) \(verdict.name, .strong): \(outcome)"
  }
}
