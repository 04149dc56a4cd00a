import Tintproof
import TintproofJSON
import TintproofRender
import TintproofSystem

/// Verdicts in the Static Analysis Results Interchange Format, version 2.1.0.
///
/// GitHub code scanning asks for more than the schema does: help for each rule, and a file, a
/// region and a fingerprint for each result.
struct SARIFReport {
  private typealias Item = (finding: Finding, verdict: Verdict)

  /// GitHub rejects a run with more results.
  static let resultLimit: Int = 25_000

  let verdicts: [Verdict]
  let repository: Repository

  var json: JSONValue {
    let items = items
    var codes = Finding.Code.all
    for (finding, _) in items where !codes.contains(finding.code) { codes.append(finding.code) }
    let driver: JSONValue = [
      "name": "Tintproof", "version": .string(Program.version),
      "rules": .array(codes.map(Self.rule)),
    ]
    let run: JSONValue = [
      "tool": ["driver": driver], "columnKind": "unicodeCodePoints",
      "results": .array(results(for: items, codes: codes)),
    ]
    return [
      "$schema": "https://json.schemastore.org/sarif-2.1.0.json", "version": "2.1.0", "runs": [run],
    ]
  }

  /// Past the limit, errors come first, and the last item says how many are left out.
  private var items: [Item] {
    let all: [Item] = verdicts.flatMap { verdict in verdict.report.findings.map { ($0, verdict) } }
    guard all.count > Self.resultLimit else { return all }
    let sorted =
      all.filter { $0.finding.severity == .error } + all.filter { $0.finding.severity != .error }
    let kept = Self.resultLimit - 1
    let rest = Finding.unlisted(all.count - kept, severity: sorted[kept].finding.severity)
    return sorted.prefix(kept) + [(rest, sorted[kept].verdict)]
  }

  private static func rule(for code: Finding.Code) -> JSONValue {
    let summary: JSONValue = ["text": .string(code.summary)]
    let help = """
      \(code.summary) The message of each result says what to change. To see it in its context, \
      run the same \(Program.name) command with --format text.
      """
    return [
      "id": .string(code.rawValue), "shortDescription": summary, "fullDescription": summary,
      "help": ["text": .string(help)],
    ]
  }

  private func results(for items: [Item], codes: [Finding.Code]) -> [JSONValue] {
    var occurrences: [UInt64: Int] = [:]
    var uris: [String: String] = [:]
    return items.map { finding, verdict in
      let hash = [repository.name(of: verdict.name), finding.identity].joined().stableHash
      occurrences[hash, default: 0] += 1
      let fingerprint = "\(String(hash, radix: 16)):\(occurrences[hash, default: 0])"
      // A built-in theme, or a program on the PATH, has no file. Its name stands for one.
      let path =
        finding.location?.path ?? verdict.path
        ?? Path.name(of: String(verdict.name.prefix { $0 != " " }))
      let uri = uris[path] ?? Self.uri(of: repository.name(of: path))
      uris[path] = uri
      return JSONValue(omittingNil: [
        "ruleId": .string(finding.code.rawValue),
        "ruleIndex": codes.firstIndex(of: finding.code).map(JSONValue.integer),
        "level": .string(finding.severity.rawValue),
        "message": ["text": .string(Self.literal(finding.messageWithHelp))],
        "locations": [Self.location(of: finding, in: verdict, uri: uri)],
        "partialFingerprints": ["primaryLocationLineHash": .string(fingerprint)],
      ])
    }
  }

  /// Single braces would be read as a placeholder (section 3.11.5), and `[a](b)` as a link (3.11.6).
  private static func literal(_ text: String) -> String {
    var result = ""
    for scalar in text.unicodeScalars {
      if scalar == "{" || scalar == "}" { result.unicodeScalars.append(scalar) }
      if scalar == "(", result.unicodeScalars.last == "]" { result += " " }
      result.unicodeScalars.append(scalar)
    }
    return result
  }

  private static func location(of finding: Finding, in verdict: Verdict, uri: String) -> JSONValue {
    let place = finding.location ?? FileLocation(path: uri, line: 1, column: 1, length: 0)
    let region: JSONValue = [
      "startLine": .integer(place.line), "startColumn": .integer(place.column),
      "endLine": .integer(place.line), "endColumn": .integer(place.column + place.length),
    ]
    return JSONValue(omittingNil: [
      "physicalLocation": ["artifactLocation": ["uri": .string(uri)], "region": region],
      "logicalLocations": finding.location == nil ? [["name": .string(verdict.name)]] : nil,
    ])
  }

  /// All but RFC 3986's unreserved characters and the slash are escaped.
  private static func uri(of path: String) -> String {
    let escaped = path.systemBytes.dropLast().map(UInt8.init(truncatingIfNeeded:)).map { byte in
      switch Unicode.Scalar(byte) {
      case "a"..."z", "A"..."Z", "0"..."9", "-", ".", "_", "~", "/": String(Unicode.Scalar(byte))
      default: byte.percentEscaped
      }
    }
    return (path.hasPrefix("/") ? "file://" : "") + escaped.joined()
  }
}

extension Finding {
  /// What stays the same when the finding moves to another line, so that GitHub keeps its alert.
  /// A message gives its subject first, and counts and places only after a semicolon.
  fileprivate var identity: String {
    guard let foreground else { return "\(code) \(message.prefix { $0 != ";" })" }
    return "\(code) \(appearance?.rawValue ?? "") \(foreground.name) \(background?.name ?? "")"
  }

  /// The last finding of a report that has reached its limit.
  static func unlisted(_ count: Int, severity: Severity) -> Finding {
    Finding(
      severity: severity, code: .limit,
      message: "the report has reached its limit of 25,000 findings; \(count) more are not listed",
      help: "fix the ones that are listed, or check a smaller part")
  }
}

extension UInt8 {
  var percentEscaped: String {
    (self < 0x10 ? "%0" : "%") + String(self, radix: 16, uppercase: true)
  }
}
