import Tintproof

/// Verdicts as GitHub Actions workflow commands, which annotate a pull request.
struct GitHubReport {
  let verdicts: [Verdict]
  let repository: Repository

  var text: String {
    verdicts.flatMap { verdict in verdict.report.findings.map { command(for: $0, in: verdict) } }
      .joined()
  }

  private func command(for finding: Finding, in verdict: Verdict) -> String {
    let location = finding.location
    let properties: KeyValuePairs<String, String?> = [
      "file": (location?.path ?? verdict.path).map(repository.name),
      "line": location.map { String($0.line) },
      "col": location.map { String($0.column) },
      "endColumn": location.map { String($0.column + max(1, $0.length) - 1) },
      "title": "\(verdict.name) (\(finding.code))",
    ]
    let list = properties.compactMap { key, value in
      value.map { "\(key)=\(Self.escaped($0, reserved: "%\r\n:,"))" }
    }
    let message = Self.escaped(finding.messageWithHelp, reserved: "%\r\n")
    return "::\(finding.severity.rawValue) \(list.joined(separator: ","))::\(message)\n"
  }

  private static func escaped(_ text: String, reserved: String) -> String {
    text.unicodeScalars.map {
      reserved.unicodeScalars.contains($0) ? UInt8(ascii: $0).percentEscaped : String($0)
    }.joined().withVisibleControls
  }
}
