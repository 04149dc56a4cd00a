import Tintproof
import TintproofAudit
import TintproofSystem
import TintproofViews

enum AuditCommand {
  private enum Format: String, CaseIterable {
    case text, json, sarif, github, html
  }

  private static let format: Option<Format, Never> = SharedOptions.format(Format.self)

  static let command: CommandDefinition = CommandDefinition(
    name: "audit", summary: "Find unreadable text on the screen of any terminal program.",
    details: """
      Give it a capture, or -- and a command to run. The exit status is 0 if all is readable, 1 if \
      not, and 2 if there is nothing to check.
      """,
    operands: [
      Operand(
        name: "CAPTURE | -- COMMAND",
        summary:
          "A tmux capture, a typescript, an asciicast or - for standard input; or a program.",
        count: .oneOrMore, completion: .files)
    ],
    options: Audit.options + [
      SharedOptions.theme, SharedOptions.themes, SharedOptions.strict, format,
    ] + LiveRun.Plan.options
      + [SharedOptions.output, SharedOptions.force],
    examples: [
      UsageExample("audit screen.ansi", "Check what \"tmux capture-pane -ep\" saved."),
      UsageExample("audit --keys f2,down -- htop", "Run a program and check three screens."),
      UsageExample("audit demo.cast --baseline known.json", "Fail only on new pairs."),
      UsageExample("audit demo.cast --format html -o audit.html", "See the failing cells."),
    ]
  ) { arguments, console in
    do {
      return try run(arguments, console: console)
    } catch let error as AuditError {
      throw CommandError(error.message, help: error.help)
    }
  }

  private static func run(_ arguments: Arguments, console: Console) throws -> ExitStatus {
    var audit = try Audit(arguments, console: console)
    let isCommand = arguments.literalCount > 0
    // Errors are logged, so they leave out the program's arguments, which may hold a secret.
    let subject = arguments.operands == ["-"] && !isCommand ? "stdin" : arguments.operands[0]
    var input: AuditInput
    do {
      input =
        try isCommand
        ? runProgram(arguments, audit: &audit, console: console)
        : readCapture(arguments, console: console)
    } catch let error as CaptureError {
      throw CommandError("cannot audit \(subject): \(error.reason)", help: error.help)
    } catch let error as FileError {
      let help = "to run a program, write \"\(Program.name) audit -- PROGRAM\""
      throw CommandError("cannot read \(error)", help: error.isMissing ? help : nil)
    }
    let hasText = input.tally.entries.contains { $0.key.kind != .block }
    if !hasText, !input.gaps.contains(where: { $0.severity == .error }) {
      let message = "there is nothing to check: \(subject) shows no text"
      input.gaps = [AuditGap(Finding(severity: .error, code: .noText, message: message))]
      input.failure = UnfinishedAudit(reason: CommandError(message), screen: nil)
    }
    // As in validate, a report for programs lists a failure too, and text has standard error.
    if let failure = input.failure, arguments.value(of: format) ?? .text == .text { throw failure }
    let report = AuditReport(
      input: input, level: audit.level, isStrict: arguments.contains(SharedOptions.strict),
      outcome: audit.check(input.tally, gaps: input.gaps))
    let text = text(of: report, audit: audit, arguments: arguments, console: console)
    try console.writeResult(text, as: arguments)
    if let failure = input.failure { throw failure }
    return report.isValid ? .success : .rejected
  }

  private static func runProgram(_ arguments: Arguments, audit: inout Audit, console: Console)
    throws -> AuditInput
  {
    guard arguments.literalCount == arguments.operands.count else {
      throw CommandError("a capture and a command cannot be used together", help: "leave one out")
    }
    let palette = audit.palettes.first { $0.appearance == .dark } ?? audit.palettes[0]
    let plan = try LiveRun.Plan(arguments, palette: palette)
    let outcome = try LiveRun.run(plan, environment: console.environment)
    // A program that asked for the background chose its colours to suit it, so use no other.
    if outcome.screen.wasAskedForBackground { audit.palettes = [palette] }
    return AuditInput(
      source: .command(arguments.operands), tally: outcome.screen.tally, screens: outcome.screens,
      gaps: outcome.gaps(following: plan.script),
      failure: outcome.problems.first { $0.kind == .unfinished }.map {
        UnfinishedAudit(
          reason: CommandError(AuditGap($0.finding).message, help: $0.help),
          screen: outcome.screens.last?.frame)
      })
  }

  private static func readCapture(_ arguments: Arguments, console: Console) throws -> AuditInput {
    let usage = "to run a program, write \"\(Program.name) audit -- PROGRAM ARGUMENTS\""
    if let extra = arguments.operands.dropFirst().first {
      throw CommandError("unexpected argument \(extra.quotedForMessage)", help: usage)
    }
    if let option = LiveRun.Plan.commandOptions.first(where: arguments.contains) {
      throw CommandError("\(option.name) needs a command, not a capture", help: usage)
    }
    let size = try arguments.value(of: LiveRun.Plan.sizeOption)
    let path = arguments.operands[0]
    let limit = Capture.sizeLimit
    let bytes =
      switch (path, console.input) {
      case ("-", .bytes(let bytes, _, _)): bytes
      case ("-", _): try Stream.standardInput.readToEnd(limit: limit)
      default: try File.read(path, limit: limit)
      }
    let (tally, screens) = try Capture.play(
      bytes, size: size, keepsScreens: arguments.value(of: format) == .html)
    let hasColors =
      !tally.isUnstyled || tally.recordedPalette != nil
      || tally.entries.contains(where: \.key.isExact)
    return AuditInput(
      source: path == "-" ? .standardInput : .file(path), tally: tally,
      screens: screens,
      gaps: hasColors ? [] : [.noColors])
  }

  private static func text(
    of report: AuditReport, audit: Audit, arguments: Arguments, console: Console
  ) -> String {
    let channel = arguments.outputPath == nil ? console.output : console.output.unstyled
    let repository = Repository(console.environment)
    var verdicts: [Verdict] { [report.verdict(in: repository)] }
    return switch arguments.value(of: format) ?? .text {
    case .text: channel.text(of: report.lines(depth: channel.depth))
    case .json: report.json.text() + "\n"
    case .sarif: SARIFReport(verdicts: verdicts, repository: repository).json.text() + "\n"
    case .github: GitHubReport(verdicts: verdicts, repository: repository).text
    case .html: AuditPage.html(of: report, audit: audit)
    }
  }
}
