import TintproofLog
import TintproofSystem

/// Implements `--log`, which every command takes.
enum RunLog {
  private static let logger: Logger = Logger(category: "command")

  /// Runs `body`, and writes everything that is logged during it to the file that `--log` names.
  @MainActor
  static func recording(
    _ command: String, _ arguments: Arguments, console: Console,
    _ body: () async throws -> ExitStatus
  ) async throws -> ExitStatus {
    guard let path = arguments.value(of: SharedOptions.log) else { return try await body() }
    let file = try open(path, besides: arguments.outputPath, console: console)
    Log.shared.level = .debug
    Log.shared.redactor.addRule { console.environment.hidingHome(in: $0) }
    Log.shared.add(file)
    defer { close(file, console: console) }
    return try await Log.withCorrelationID {
      // The arguments are left out: an audited program's arguments may hold secrets.
      logger.info(
        "started", metadata: ["command": .public(command), "version": .public(Program.version)])
      do {
        let status = try await body()
        logger.info("finished", metadata: ["status": .public(status.rawValue)])
        return status
      } catch {
        logger.error("failed", metadata: ["reason": .public(reason(for: error))])
        throw error
      }
    }
  }

  private static func reason(for error: any Error) -> String {
    switch error {
    case let error as CommandError: error.message
    case let error as UnfinishedAudit: error.reason.message
    case let error as UnusableTheme: error.result.report.errors.first?.message ?? "\(error)"
    default: "\(error)"
    }
  }

  private static func open(_ path: String, besides output: String?, console: Console)
    throws(CommandError) -> any LogDestination
  {
    if path == "-" || path == "/dev/stderr" { return ChannelLog(console.errors) }
    let help = "give --log another file"
    let file: FileDestination
    do {
      file = try FileDestination(path: path)
    } catch {
      throw CommandError("cannot log to \(error)", help: help)
    }
    if File.kind(at: path) == .regular, output.flatMap(Path.canonical) == Path.canonical(path) {
      throw CommandError("--log and --output name the same file", help: help)
    }
    return file
  }

  private static func close(_ file: any LogDestination, console: Console) {
    Log.shared.flush()
    Log.shared.remove(file)
    if let failure = Log.shared.lastFailure { console.warn("the log is incomplete: \(failure)") }
  }
}

/// Writes log records to a channel. Standard error may be redirected to a file with other output
/// in it, so it must not be opened again as a log file.
private final class ChannelLog: LogDestination {
  private let channel: OutputChannel

  init(_ channel: OutputChannel) {
    self.channel = channel
  }

  func write(_ records: [LogRecord]) throws(CommandError) {
    try channel.write(records.map { $0.json + "\n" }.joined())
  }
}
