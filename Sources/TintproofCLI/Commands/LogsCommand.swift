import Tintproof
import TintproofLog

enum LogsCommand {
  private static let tail: Option<Int, CommandError> = Option(
    name: "--tail", shortName: "-n", placeholder: "COUNT", summary: "Only the last records.",
    parse: recordCount)
  private static let follow: Flag = Flag(
    name: "--follow", shortName: "-f", summary: "Keep printing records as they are added.")
  private static let count: Flag = Flag(
    name: "--count", summary: "Count the records instead of printing them.")
  private static let view: Flag = Flag(
    name: "--view", summary: "Open the records in the log viewer.")
  private static let format: Option<LogExport.Format, Never> = Option(
    name: "--format", summary: "The default is text, or what the name of --output ends in.")
  private static let maximumSize: Option<Int, CommandError> = Option(
    name: "--max-size", placeholder: "SIZE",
    summary: "The limit of an export, which keeps the newest records. The default is 10M.",
    parse: byteCount)

  static let command: CommandDefinition = CommandDefinition(
    name: "logs", summary: "Read, search or export a log.",
    details: """
      It reads what --log or an app's FileDestination wrote, starting with the older files beside \
      it. Secrets are removed again on the way out.
      """,
    operands: [
      Operand(
        name: "FILE", summary: "A log in JSON Lines, or - for standard input.", completion: .files)
    ],
    options: LogQueryOptions.all + [
      tail, follow, count, view, format, SharedOptions.output, SharedOptions.force, maximumSize,
    ],
    examples: [
      UsageExample("logs app.jsonl --level warning --since 2h", "What went wrong lately."),
      UsageExample("logs app.jsonl --view", "Filter, search and follow it on the screen."),
      UsageExample("logs app.jsonl -o report.zip", "Make a copy to send to support."),
    ], action: run)

  @MainActor
  private static func run(_ arguments: Arguments, console: Console) async throws -> ExitStatus {
    try checkModes(of: arguments, console: console)
    try arguments.checkOutputIsNoOperand()
    let path = arguments.operands[0]
    let query = try LogQueryOptions.query(in: arguments)
    let last =
      try arguments.value(of: tail) ?? (arguments.contains(view) ? LogFileScreen.capacity : nil)
    do {
      let source = try LogSource(path: path, query: query, last: last)
      if arguments.contains(view) {
        try await LogFileScreen(source: source, name: path).show(console: console)
      } else if arguments.contains(count) {
        var counts = LogCounts()
        while let record = try source.next() { counts.add(record) }
        try LogCountsReport(counts: counts, skippedLines: source.skippedLines).print(
          asJSON: format(of: arguments) != .text, on: console)
      } else if isExport(arguments) {
        try export(source, as: arguments, console: console)
      } else {
        var printer = LogPrinter(channel: console.output, isJSON: format(of: arguments) != .text)
        try await printer.print(source, following: arguments.contains(follow))
        if printer.count == 0, console.output.isTerminal {
          console.report([query == LogQuery() ? "The log has no records." : "No record matches."])
        }
      }
      if let warning = source.warning { console.warn("\(path): \(warning)") }
      for error in source.unreadFiles {
        console.report(CommandError("cannot read \(error.path): \(error.reason)"))
      }
      return source.unreadFiles.isEmpty ? .success : .usageError
    } catch let error as LogError {
      throw CommandError(
        "cannot read \(path): \(error.reason)",
        help: "\"\(Program.name) --log FILE\" writes a log that this command reads")
    }
  }

  private static func format(of arguments: Arguments) -> LogExport.Format {
    let ending = arguments.outputPath?.split(separator: ".").last?.lowercased()
    return arguments.value(of: format) ?? ending.flatMap(LogExport.Format.init(rawValue:)) ?? .text
  }

  private static func recordCount(_ text: String) throws(CommandError) -> Int {
    guard let count = Int(amount: text, units: ["": 1]) else {
      throw CommandError("\(text.quotedForMessage) is not a count", help: "write --tail 20")
    }
    return count
  }

  private static func byteCount(_ text: String) throws(CommandError) -> Int {
    var units: [String: Int] = ["": 1]
    for (letter, shift) in [("k", 10), ("m", 20), ("g", 30)] {
      for ending in ["", "b", "ib"] { units[letter + ending] = 1 << shift }
    }
    let range = LogExport.sizes
    guard let count = Int(amount: text, units: units), range.contains(count) else {
      throw CommandError(
        "\(text.quotedForMessage) is not a size from \(range.lowerBound >> 10)K to "
          + "\(range.upperBound >> 30)G", help: "write --max-size 500K or --max-size 25M")
    }
    return count
  }

  private static func isExport(_ arguments: Arguments) -> Bool {
    arguments.outputPath != nil || arguments.contains(maximumSize) || format(of: arguments) == .zip
  }

  private static func checkModes(of arguments: Arguments, console: Console) throws(CommandError) {
    let modes =
      [view, count, follow].filter { arguments.contains($0) }.map(\.name)
      + (isExport(arguments) ? ["an export"] : [])
    // The viewer always follows the log, so --follow is allowed with it.
    if modes.count > 1, modes != [view.name, follow.name] {
      throw CommandError(
        "\(modes[0]) and \(modes[1]) cannot be used together", help: "leave one out")
    }
    if arguments.contains(view), !console.output.isTerminal {
      throw CommandError(
        "the viewer needs a terminal", help: "leave out --view to print the records")
    }
    if format(of: arguments) == .zip, arguments.outputPath == nil, console.output.isTerminal {
      throw CommandError("an archive cannot be shown in a terminal", help: "add -o report.zip")
    }
  }

  private static func export(_ source: LogSource, as arguments: Arguments, console: Console)
    throws
  {
    let limit = try arguments.value(of: maximumSize) ?? 10 << 20
    var export = LogExport(format: format(of: arguments), maximumSize: limit)
    while let record = try source.next() { export.add(record) }
    try console.writeResult(export.bytes, as: arguments, privately: true)
    if export.omittedCount > 0 {
      console.warn(
        "\(String.count(export.omittedCount, "record")) did not fit; raise --max-size to keep all")
    }
    guard let path = arguments.outputPath else { return }
    let records = String.count(export.count, "record")
    console.report(["\(StyledLine.mark(passes: true)) wrote \(records) to \(path)"])
  }
}

/// The options that choose which records are read.
private enum LogQueryOptions {
  private static let level: Option<LogLevel, Never> = Option(
    name: "--level", summary: "Only this level and those above.")
  private static let category: Option<String, Never> = Option(
    name: "--category", placeholder: "NAME", summary: "Only this category and those below it.")
  private static let since: Option<LogTime, CommandError> = time(
    name: "--since",
    summary: "Only from this time: 2026-03-02, 2026-03-02T09:41, or 90s, 15m, 2h or 7d ago.")
  private static let until: Option<LogTime, CommandError> = time(
    name: "--until", summary: "Only before this time.")
  private static let correlation: Option<String, Never> = Option(
    name: "--correlation", placeholder: "ID", summary: "Only one piece of work.")
  private static let search: Option<String, Never> = Option(
    name: "--search", placeholder: "TEXT", summary: "Only records that have this, in any case.")

  static let all: [any CommandOption] = [level, category, since, until, correlation, search]

  static func query(in arguments: Arguments) throws(CommandError) -> LogQuery {
    LogQuery(
      level: arguments.value(of: level) ?? .trace, category: arguments.value(of: category),
      since: try arguments.value(of: since),
      until: try arguments.value(of: until), correlationID: arguments.value(of: correlation),
      text: arguments.value(of: search) ?? "")
  }

  private static func time(name: String, summary: String) -> Option<LogTime, CommandError> {
    Option(name: name, placeholder: "TIME", summary: summary) { argument throws(CommandError) in
      let text = argument.trimmed
      let seconds = Int(amount: text, units: ["s": 1, "m": 60, "h": 3600, "d": 86_400])
      let time = seconds.map { LogTime.now.advanced(by: .seconds(-$0)) }
      guard let time = time ?? LogTime(text) ?? LogTime("\(LogTime.now.localDate) \(text)") else {
        throw CommandError(
          "\(text.quotedForMessage) is not a time",
          help: "write \(name) 2026-03-02T09:41, 09:41 for today, or 15m for 15 minutes ago")
      }
      return time
    }
  }
}

extension Int {
  /// Parses a whole number with a unit, such as `15m`. `units` gives the multiplier of each unit.
  fileprivate init?(amount text: String, units: [String: Int]) {
    let digits = text.trimmed.prefix(while: \.isNumber)
    let unit = String(text.trimmed.dropFirst(digits.count)).trimmed.lowercased()
    guard let number = UInt32(digits), let multiplier = units[unit] else { return nil }
    self = Int(number) * multiplier
  }
}
