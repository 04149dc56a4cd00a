import Tintproof
import TintproofLog

enum LogsCommand {
  private static let tail: Option = Option(
    name: "--tail", shortName: "-n", value: .text("COUNT"), summary: "Only the last records.")
  private static let follow: Option = Option(
    name: "--follow", shortName: "-f", summary: "Keep printing records as they are added.")
  private static let count: Option = Option(
    name: "--count", summary: "Count the records instead of printing them.")
  private static let view: Option = Option(
    name: "--view", summary: "Open the records in the log viewer.")
  private static let format: Option = Option(
    name: "--format", value: .keyword(LogExport.Format.self),
    summary: "The default is text, or what the name of --output ends in.")
  private static let maximumSize: Option = Option(
    name: "--max-size", value: .text("SIZE"),
    summary: "The limit of an export, which keeps the newest records. The default is 10M.")

  static let command: Command = Command(
    name: "logs", summary: "Read, search or export a log.",
    details: """
      It reads what --log or an app's FileDestination wrote, starting with the older files beside \
      it. Secrets are removed again on the way out.
      """,
    operands: [Operand(name: "FILE", summary: "A log in JSON Lines, or - for standard input.")],
    options: Option.logQuery + [tail, follow, count, view, format, .output, .force, maximumSize],
    examples: [
      Command.Example("logs app.jsonl --level warning --since 2h", "What went wrong lately."),
      Command.Example("logs app.jsonl --view", "Filter, search and follow it on the screen."),
      Command.Example("logs app.jsonl -o report.zip", "Make a copy to send to support."),
    ], action: run)

  @MainActor
  private static func run(_ arguments: Arguments, console: Console) async throws -> ExitStatus {
    try checkModes(of: arguments, console: console)
    try arguments.checkOutputIsNoOperand()
    let path = arguments.operands[0]
    let query = try arguments.logQuery()
    let last =
      try arguments.count(tail) ?? (arguments.contains(view) ? LogFileScreen.capacity : nil)
    do {
      let source = try LogSource(path: path, query: query, last: last)
      if arguments.contains(view) {
        try await LogFileScreen(source: source, name: path).show(console: console)
      } else if arguments.contains(count) {
        var counts = LogCounts()
        while let record = try source.next() { counts.add(record) }
        try LogCountsReport(counts: counts).print(
          asJSON: format(of: arguments) != .text, on: console)
      } else if isExport(arguments) {
        try export(source, as: arguments, console: console)
      } else {
        var printer = LogPrinter(channel: console.output, isJSON: format(of: arguments) != .text)
        try await printer.print(source, following: arguments.contains(follow))
        if printer.count == 0, console.output.isTerminal {
          console.remark([query == LogQuery() ? "The log has no records." : "No record matches."])
        }
      }
      if let warning = source.warning { console.warn("\(path): \(warning)") }
    } catch let error as LogError {
      throw Failure(
        "cannot read \(path): \(error.reason)",
        help: "\"\(Program.name) --log FILE\" writes a log that this command reads")
    }
    return .success
  }

  private static func format(of arguments: Arguments) -> LogExport.Format {
    let ending = arguments.outputPath?.split(separator: ".").last?.lowercased()
    return arguments.keyword(format) ?? ending.flatMap(LogExport.Format.init(rawValue:)) ?? .text
  }

  private static func isExport(_ arguments: Arguments) -> Bool {
    arguments.outputPath != nil || arguments.contains(maximumSize) || format(of: arguments) == .zip
  }

  private static func checkModes(of arguments: Arguments, console: Console) throws(Failure) {
    let modes =
      [view, count, follow].filter(arguments.contains).map(\.name)
      + (isExport(arguments) ? ["an export"] : [])
    // The viewer always follows.
    if modes.count > 1, modes != [view.name, follow.name] {
      throw Failure("\(modes[0]) and \(modes[1]) cannot be used together", help: "leave one out")
    }
    if arguments.contains(view), !console.output.isTerminal {
      throw Failure("the viewer needs a terminal", help: "leave out --view to print the records")
    }
    if format(of: arguments) == .zip, arguments.outputPath == nil, console.output.isTerminal {
      throw Failure("an archive cannot be shown in a terminal", help: "add -o report.zip")
    }
  }

  private static func export(_ source: LogSource, as arguments: Arguments, console: Console)
    throws
  {
    let limit = try arguments.byteCount(maximumSize, within: LogExport.sizes) ?? 10 << 20
    var export = LogExport(format: format(of: arguments), maximumSize: limit)
    while let record = try source.next() { export.add(record) }
    try console.deliver(export.bytes, as: arguments, privately: true)
    if export.omittedCount > 0 {
      console.warn(
        "\(String.count(export.omittedCount, "record")) did not fit; raise --max-size to keep all")
    }
    guard let path = arguments.outputPath else { return }
    let records = String.count(export.count, "record")
    console.remark(["\(Line.mark(passes: true)) wrote \(records) to \(path)"])
  }
}
