import Tintproof

enum ValidateCommand {
  private static let level: Option = .level("Judge at this level instead of each theme's own.")
  private static let format: Option = .format(ReportFormat.self)

  static let command: Command = Command(
    name: "validate", summary: "Judge themes as they would be drawn.",
    details: """
      The exit status is 0 if every theme is accepted, 1 if one is refused, and 2 if a path cannot \
      be read or there is nothing to judge.
      """,
    operands: [
      Operand(
        name: "THEME|FOLDER",
        summary:
          "An id, a file, - for standard input, or a folder of themes with its tenants.json.",
        count: .any)
    ],
    options: [level, .strict, format] + Option.themeChoice + [.output, .force],
    examples: [
      Command.Example("validate acme.json", "What is unreadable, and how to mend it."),
      Command.Example("validate themes --strict --format github", "Annotate a pull request."),
      Command.Example("validate forest --level AAA", "See how far a theme is from AAA."),
    ], action: run)

  private static func run(_ arguments: Arguments, console: Console) throws -> ExitStatus {
    let validation = try Validation(
      arguments, console: console, level: arguments.keyword(level),
      isStrict: arguments.contains(.strict))
    func deliver(_ text: ([Verdict]) -> String) throws -> ExitStatus {
      let (verdicts, status) = try validation.run { $0.withoutTheme }
      try console.deliver(text(verdicts), as: arguments)
      return status
    }
    switch arguments.keyword(format) ?? ReportFormat.text {
    case .text:
      let channel = arguments.outputPath == nil ? console.output : console.output.unstyled
      let report = TextReport(channel: channel, level: arguments.keyword(level))
      // What cannot be read gets a remark instead.
      let (entries, status) = try validation.run {
        $0.exitStatus == .wrongCall ? nil : report.entry(for: $0)
      }
      try console.deliver(report.bytes(of: entries), as: arguments)
      return status
    case .json: return try deliver { JSONReport(verdicts: $0).json.text() + "\n" }
    case .sarif: return try deliver { SARIFReport(verdicts: $0).json.text() + "\n" }
    case .github: return try deliver { GitHubReport(verdicts: $0).text }
    }
  }
}
