import Tintproof
import TintproofAudit
import TintproofSystem
import TintproofViews

enum AuditCommand {
  private static let format: Option<ReportFormat, Never> = SharedOptions.format(ReportFormat.self)

  static let command: CommandDefinition = CommandDefinition(
    name: "audit", summary: "Judge the screen of any terminal program.",
    details: """
      Give it a capture, or -- and a command to run. The exit status is 0 if all is readable, 1 if \
      not, and 2 if there is nothing to judge.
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
      UsageExample("audit screen.ansi", "Judge what \"tmux capture-pane -ep\" saved."),
      UsageExample("audit --keys f2,down -- htop", "Run a program and judge three screens."),
      UsageExample("audit demo.cast --baseline known.json", "Fail only on new pairs."),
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
    let isFile = !isCommand && arguments.operands != ["-"]
    let name = isCommand || isFile ? arguments.operands.joined(separator: " ") : "stdin"
    // Errors are logged, so they leave out the program's arguments, which may hold a secret.
    let subject = isCommand ? arguments.operands[0] : name
    let tally: TextTally
    do {
      tally =
        try isCommand
        ? tallyOfProgram(arguments, audit: &audit, console: console)
        : tallyOfCapture(arguments, console: console)
    } catch let error as CaptureError {
      throw CommandError("cannot audit \(subject): \(error.reason)", help: error.help)
    } catch let error as FileError {
      let help = "to run a program, write \"\(Program.name) audit -- PROGRAM\""
      throw CommandError("cannot read \(error)", help: error.isMissing ? help : nil)
    }
    try reportGaps(in: tally, of: subject, isCommand: isCommand, console: console)
    let report = AuditReport(
      name: name, isFile: isFile, level: audit.level,
      isStrict: arguments.contains(SharedOptions.strict),
      outcome: audit.check(tally))
    try console.writeResult(text(of: report, arguments: arguments, console: console), as: arguments)
    return report.isValid ? .success : .rejected
  }

  private static func tallyOfProgram(_ arguments: Arguments, audit: inout Audit, console: Console)
    throws -> TextTally
  {
    guard arguments.literalCount == arguments.operands.count else {
      throw CommandError("a capture and a command cannot be used together", help: "leave one out")
    }
    let palette = audit.palettes.first { $0.appearance == .dark } ?? audit.palettes[0]
    let plan = try LiveRun.Plan(arguments, palette: palette)
    let outcome = try LiveRun.run(plan, environment: console.environment)
    if let problem = outcome.problems.first(where: { $0.kind != .unsettled }) {
      throw CommandError(problem.message, help: problem.help)
    }
    let screen = outcome.screen
    // A program that asked for the background chose its colours to suit it, so use no other.
    if screen.wasAskedForBackground { audit.palettes = [palette] }
    return screen.tally
  }

  private static func tallyOfCapture(_ arguments: Arguments, console: Console) throws -> TextTally {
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
    return try Capture.tally(of: bytes, size: size)
  }

  private static func reportGaps(
    in tally: TextTally, of name: String, isCommand: Bool, console: Console
  ) throws(CommandError) {
    guard !tally.entries.isEmpty else {
      throw CommandError(
        "there is nothing to judge: \(name) shows no text",
        help: isCommand ? "if it is slow to start, raise --timeout" : nil)
    }
    if !isCommand, tally.isUnstyled {
      console.warn("\(name) has no colours; \"tmux capture-pane\" keeps them only with -e")
    }
    if tally.hasDimText {
      console.warn(
        "dim text is judged at full strength, because each terminal fades it its own way")
    }
  }

  private static func text(of report: AuditReport, arguments: Arguments, console: Console) -> String
  {
    let channel = arguments.outputPath == nil ? console.output : console.output.unstyled
    return switch arguments.value(of: format) ?? .text {
    case .text: channel.text(of: report.lines(depth: channel.depth))
    case .json: report.json.text() + "\n"
    case .sarif: SARIFReport(verdicts: [report.verdict]).json.text() + "\n"
    case .github: GitHubReport(verdicts: [report.verdict]).text
    }
  }
}
