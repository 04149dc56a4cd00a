import Tintproof
import TintproofJSON

/// Verdicts in the Static Analysis Results Interchange Format, version 2.1.0.
struct SARIFReport {
  let verdicts: [Verdict]

  var json: JSONValue {
    let rules = Finding.Code.all.map { code -> JSONValue in
      ["id": .string(code.rawValue), "shortDescription": ["text": .string(code.summary)]]
    }
    let driver: JSONValue = [
      "name": "Tintproof", "version": .string(Program.version), "rules": .array(rules),
    ]
    let results = verdicts.flatMap { verdict in
      verdict.report.findings.map { result(for: $0, in: verdict) }
    }
    let run: JSONValue = [
      "tool": ["driver": driver], "columnKind": "unicodeCodePoints", "results": .array(results),
    ]
    return [
      "$schema": "https://json.schemastore.org/sarif-2.1.0.json", "version": "2.1.0", "runs": [run],
    ]
  }

  private func result(for finding: Finding, in verdict: Verdict) -> JSONValue {
    // Single braces would be read as a placeholder (section 3.11.5).
    let text = finding.messageWithHelp.unicodeScalars.map {
      $0 == "{" || $0 == "}" ? "\($0)\($0)" : String($0)
    }
    return JSONValue(omittingNil: [
      "ruleId": .string(finding.code.rawValue),
      "ruleIndex": Finding.Code.all.firstIndex(of: finding.code).map(JSONValue.integer),
      "level": .string(finding.severity.rawValue),
      "message": ["text": .string(text.joined())],
      "locations": [location(of: finding, in: verdict)],
    ])
  }

  private func location(of finding: Finding, in verdict: Verdict) -> JSONValue {
    guard let path = finding.location?.path ?? verdict.path else {
      return ["logicalLocations": [["name": .string(verdict.name)]]]
    }
    let region = finding.location.map { place -> JSONValue in
      [
        "startLine": .integer(place.line), "startColumn": .integer(place.column),
        "endColumn": .integer(place.column + place.length),
      ]
    }
    let artifact: JSONValue = ["uri": .string(Self.uri(of: path))]
    return [
      "physicalLocation": JSONValue(omittingNil: ["artifactLocation": artifact, "region": region])
    ]
  }

  /// All but RFC 3986's unreserved characters and the slash are escaped.
  private static func uri(of path: String) -> String {
    let escaped = path.utf8.map { byte in
      switch Unicode.Scalar(byte) {
      case "a"..."z", "A"..."Z", "0"..."9", "-", ".", "_", "~", "/": String(Unicode.Scalar(byte))
      default: byte.percentEscaped
      }
    }
    return (path.hasPrefix("/") ? "file://" : "") + escaped.joined()
  }
}

extension UInt8 {
  var percentEscaped: String {
    (self < 0x10 ? "%0" : "%") + String(self, radix: 16, uppercase: true)
  }
}
