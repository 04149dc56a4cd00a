import Tintproof
import TintproofJSON

/// Verdicts as JSON, for scripts. A field that does not apply is left out.
struct JSONReport {
  let verdicts: [Verdict]

  var json: JSONValue {
    ["valid": .bool(verdicts.allSatisfy(\.isValid)), "files": .array(verdicts.map(entry))]
  }

  private func entry(for verdict: Verdict) -> JSONValue {
    let path = verdict.path ?? verdict.name
    return JSONValue(omittingNil: [
      "path": .string(path), "id": verdict.id.map(JSONValue.string),
      "valid": .bool(verdict.isValid),
      "findings": .array(verdict.report.findings.map { Self.entry(for: $0, in: path) }),
    ])
  }

  static func entry(for finding: Finding, in path: String) -> JSONValue {
    let location = finding.location
    return JSONValue(omittingNil: [
      "severity": .string(finding.severity.rawValue),
      "code": .string(finding.code.rawValue),
      "message": .string(finding.message),
      "help": finding.help.map(JSONValue.string),
      // The fault may be in a theme that this one extends.
      "path": location.flatMap { $0.path == path ? nil : .string($0.path) },
      "line": location.map { .integer($0.line) },
      "column": location.map { .integer($0.column) },
      "appearance": finding.appearance.map { .string($0.rawValue) },
      "foreground": finding.foreground.map { .string($0.name) },
      "background": finding.background.map { .string($0.name) },
      "ratio": finding.ratio.map(JSONValue.number),
      "required": finding.required.map(JSONValue.number),
      "suggestion": finding.suggestion.map(JSONValue.string),
    ])
  }
}
