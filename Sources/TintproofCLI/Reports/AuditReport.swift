import Tintproof
import TintproofAudit
import TintproofJSON

/// What `audit` found on one program's screens.
struct AuditReport {
  /// The most faults in the text report. A gradient can have thousands.
  private static let shownLimit: Int = 40

  let input: AuditInput
  let level: ContrastLevel
  let isStrict: Bool
  let outcome: Audit.Outcome

  var isValid: Bool { errorCount == 0 && !(isStrict && warningCount > 0) }
  var warningCount: Int { outcome.faults.count + outcome.gaps.count - errorCount }

  var summary: String {
    let errors = errorCount
    var counts = [(errors, "error"), (warningCount, "warning")]
      .filter { $0.0 > 0 }.map(String.count).joined(separator: ", ")
    if errors == 0, !isValid { counts += ", which --strict rejects" }
    let parts = [
      counts, "\(outcome.passing) of \(outcome.pairs) pairs pass at \(level.rawValue)",
      outcome.accepted > 0 ? "\(outcome.accepted) accepted" : "",
    ]
    return parts.filter { !$0.isEmpty }.joined(separator: "; ")
  }

  private var errorCount: Int {
    outcome.faults.count { $0.severity == .error } + outcome.gaps.count { $0.severity == .error }
  }

  /// The faults and gaps that a report for a program lists. If they are too many, a gap says so.
  private var listed: (faults: ArraySlice<AuditFault>, gaps: [AuditGap]) {
    let room = SARIFReport.resultLimit - outcome.gaps.count
    guard outcome.faults.count > room else { return (outcome.faults[...], outcome.gaps) }
    let faults = outcome.faults.prefix(max(0, room - 1))
    let rest = Finding.unlisted(
      outcome.faults.count - faults.count, severity: outcome.faults[faults.count].severity)
    return (faults, outcome.gaps + [AuditGap(rest)])
  }

  // MARK: Text

  /// Gaps come last, next to the verdict, so that many faults cannot hide one.
  func lines(depth: ColorDepth) -> [StyledLine] {
    var lines = outcome.faults.prefix(Self.shownLimit).flatMap { fault -> [StyledLine] in
      let pair = fault.group.pair
      let text = fault.place.sample ?? ""
      let drawn = StyledLine.sample(text, pair.foreground, on: pair.background, depth: depth)
      let swatch: StyledLine = drawn.map { "  \($0)" } ?? ""
      return [
        "\("\(fault.severity.rawValue): \(fault.message)", .strong)", "  \(extent(of: fault))",
        "  shown as  \"\(text)\"\(swatch)", "  \("help:", .strong) \(fault.help)", "",
      ]
    }
    let hidden = outcome.faults.count - Self.shownLimit
    if hidden > 0 { lines += ["… and \(hidden) more, which --format json lists", ""] }
    for gap in outcome.gaps {
      lines.append("\("\(gap.severity.rawValue): \(gap.message)", .strong)")
      if let place = gap.place { lines.append("  first at \(describe(place))") }
      if let sample = gap.place?.sample { lines.append("  shown as  \"\(sample)\"") }
      if let help = gap.help { lines.append("  \("help:", .strong) \(help)") }
      lines.append("")
    }
    return lines + ["\(StyledLine.mark(passes: isValid)) \(input.name, .strong): \(summary)"]
  }

  /// For example, `7 letters or digits, first at line 3, column 9`.
  func extent(of fault: AuditFault) -> String {
    let count = fault.count
    let letters = count == 1 ? "1 letter or digit" : "\(count) letters or digits"
    let cells = fault.group.kind == .text ? letters : .count(count, "symbol")
    return "\(cells), \(count == 1 ? "" : "first ")at \(describe(fault.place))"
  }

  private func describe(_ place: AuditPlace) -> String {
    let key = input.key(before: place).map { ", after \($0)" }
    return "line \(place.line), column \(place.column)\(key ?? "")"
  }

  // MARK: JSON

  var json: JSONValue {
    let (faults, gaps) = listed
    let file: JSONValue = [
      "path": .string(input.name), "valid": .bool(isValid),
      "findings": .array(faults.map(entry) + gaps.map(entry)),
    ]
    return ["valid": .bool(isValid), "files": [file]]
  }

  private func entry(for fault: AuditFault) -> JSONValue {
    let group = fault.group
    let key = input.key(before: fault.place)
    return JSONValue(omittingNil: [
      "severity": .string(fault.severity.rawValue),
      "code": .string(Finding.Code.contrast.rawValue),
      "message": .string(fault.message), "help": .string(fault.help),
      "line": .integer(fault.place.line), "column": .integer(fault.place.column),
      "appearance": group.appearance.map { .string($0.rawValue) },
      "foreground": .string(group.pair.foreground.description),
      "background": .string(group.pair.background.description),
      "ratio": .number(group.pair.ratio), "required": .number(fault.required),
      "suggestion": fault.suggestion.map { .string($0.description) },
      "kind": .string(group.kind == .text ? "text" : "symbol"),
      "count": .integer(fault.count), "sample": fault.place.sample.map(JSONValue.string),
      "foregroundSlot": group.slots.foreground.map { .string($0.description) },
      "backgroundSlot": group.slots.background.map { .string($0.description) },
      "sourceLine": fault.place.sourceLine.map(JSONValue.integer),
      "key": key.map { .string($0.name) }, "screen": key.map { .integer($0.screen) },
    ])
  }

  private func entry(for gap: AuditGap) -> JSONValue {
    let place = gap.place
    let key = place.flatMap(input.key)
    return JSONValue(omittingNil: [
      "severity": .string(gap.severity.rawValue), "code": .string(gap.code.rawValue),
      "message": .string(gap.message), "help": gap.help.map(JSONValue.string),
      "line": place.map { .integer($0.line) }, "column": place.map { .integer($0.column) },
      "sample": place?.sample.map(JSONValue.string),
      "sourceLine": place?.sourceLine.map(JSONValue.integer),
      "key": key.map { .string($0.name) }, "screen": key.map { .integer($0.screen) },
    ])
  }

  // MARK: SARIF and GitHub

  /// The findings, each at a line of a file. A place on the screen is in the message.
  func verdict(in repository: Repository) -> Verdict {
    let path = input.file(in: repository)
    func location(_ place: AuditPlace?) -> FileLocation? {
      path.map { FileLocation(path: $0, line: place?.sourceLine ?? 1, column: 1) }
    }
    let (faults, gaps) = listed
    let findings =
      faults.map { fault in
        let sample = (fault.place.sample ?? "").quotedForMessage
        return Finding(
          severity: fault.severity, code: .contrast,
          message: "\(fault.message) (\(sample): \(extent(of: fault)))", help: fault.help,
          location: location(fault.place))
      } + gaps.map { finding(for: $0, location: location($0.place)) }
    return Verdict(
      path: path, id: input.name, theme: nil, report: ValidationReport(findings: findings),
      exitStatus: isValid ? .success : .rejected)
  }

  func finding(for gap: AuditGap, location: FileLocation? = nil) -> Finding {
    let place = gap.place.map { "; first at \(describe($0))" }
    return Finding(
      severity: gap.severity, code: gap.code, message: gap.message + (place ?? ""), help: gap.help,
      location: location)
  }
}
