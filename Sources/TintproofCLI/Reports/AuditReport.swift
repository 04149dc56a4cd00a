import Tintproof
import TintproofAudit
import TintproofJSON

/// What `audit` found on one program's screens.
struct AuditReport {
  /// The most findings in the text report. A gradient can have thousands.
  private static let shownLimit: Int = 40

  /// The file, `stdin`, or the command.
  let name: String
  let isFile: Bool
  let level: ContrastLevel
  let isStrict: Bool
  let outcome: Audit.Outcome

  var isValid: Bool { !outcome.faults.contains { isStrict || $0.severity == .error } }

  func lines(depth: ColorDepth) -> [StyledLine] {
    var lines = outcome.faults.prefix(Self.shownLimit).flatMap { fault -> [StyledLine] in
      let pair = fault.group.pair
      let text = fault.first.sample
      let drawn = StyledLine.sample(text, pair.foreground, on: pair.background, depth: depth)
      let swatch: StyledLine = drawn.map { "  \($0)" } ?? ""
      return [
        "\("\(fault.severity.rawValue): \(fault.message)", .strong)", "  \(fault.extent)",
        "  shown as  \"\(text)\"\(swatch)", "  \("help:", .strong) \(fault.help)", "",
      ]
    }
    let hidden = outcome.faults.count - Self.shownLimit
    if hidden > 0 { lines += ["… and \(hidden) more, which --format json lists", ""] }
    return lines + ["\(StyledLine.mark(passes: isValid)) \(name, .strong): \(summary)"]
  }

  var json: JSONValue {
    let file: JSONValue = [
      "path": .string(name), "valid": .bool(isValid),
      "findings": .array(outcome.faults.map(entry)),
    ]
    return ["valid": .bool(isValid), "files": [file]]
  }

  /// The findings in the form that the SARIF and GitHub reports take.
  var verdict: Verdict {
    let findings = outcome.faults.map { fault in
      let place = FileLocation(path: name, line: fault.first.line, column: fault.first.column)
      return Finding(
        severity: fault.severity, code: .contrast,
        message: "\(fault.message) (\(fault.first.sample.quotedForMessage): \(fault.extent))",
        help: fault.help, location: isFile ? place : nil)
    }
    return Verdict(
      path: isFile ? name : nil, id: name, theme: nil, report: ValidationReport(findings: findings),
      exitStatus: isValid ? .success : .rejected)
  }

  private var summary: String {
    let errors = outcome.faults.count { $0.severity == .error }
    var counts = [(errors, "error"), (outcome.faults.count - errors, "warning")]
      .filter { $0.0 > 0 }.map(String.count).joined(separator: ", ")
    if errors == 0, !isValid { counts += ", which --strict refuses" }
    let passing = outcome.pairs - outcome.accepted - Set(outcome.faults.map(\.group.pair)).count
    let parts = [
      counts, "\(passing) of \(outcome.pairs) pairs pass at \(level.rawValue)",
      outcome.accepted > 0 ? "\(outcome.accepted) accepted" : "",
    ]
    return parts.filter { !$0.isEmpty }.joined(separator: "; ")
  }

  private func entry(for fault: AuditFault) -> JSONValue {
    let pair = fault.group.pair
    return JSONValue(omittingNil: [
      "severity": .string(fault.severity.rawValue),
      "code": .string(Finding.Code.contrast.rawValue),
      "message": .string(fault.message), "help": .string(fault.help),
      "line": .integer(fault.first.line), "column": .integer(fault.first.column),
      "appearance": fault.group.appearance.map { .string($0.rawValue) },
      "foreground": .string(pair.foreground.description),
      "background": .string(pair.background.description),
      "ratio": .number(pair.ratio), "required": .number(fault.required),
      "suggestion": fault.suggestion.map { .string($0.description) },
      "kind": .string(fault.group.kind == .text ? "text" : "symbol"),
      "count": .integer(fault.count), "sample": .string(fault.first.sample),
    ])
  }
}

extension AuditFault {
  /// For example, `7 letters or digits, first at line 3, column 9`.
  fileprivate var extent: String {
    let letters = count == 1 ? "1 letter or digit" : "\(count) letters or digits"
    let cells = group.kind == .text ? letters : .count(count, "symbol")
    return "\(cells), \(count == 1 ? "" : "first ")at line \(first.line), column \(first.column)"
  }
}
