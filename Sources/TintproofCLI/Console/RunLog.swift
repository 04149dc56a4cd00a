import TintproofLog
import TintproofSystem

extension Option {
  static let log: Option = Option(
    name: "--log", value: .text("FILE"), summary: "Add a record of what happens to this file.")
}

/// What `--log` does for every command.
enum RunLog {
  private static let logger: Logger = Logger(category: "command")

  /// Runs `body`, with all that is logged meanwhile going to the file that `arguments` name.
  @MainActor
  static func recording(
    _ command: String, _ arguments: Arguments, console: Console,
    _ body: () async throws -> ExitStatus
  ) async throws -> ExitStatus {
    guard let path = arguments[.log] else { return try await body() }
    let file = try open(path, besides: arguments.outputPath, console: console)
    Log.shared.level = .debug
    Log.shared.redactor.addRule { console.environment.hidingHome(in: $0) }
    Log.shared.add(file)
    defer { close(file, console: console) }
    return try await Log.withCorrelationID {
      // The arguments are left out: those of an audited program may hold anything.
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
    (error as? Failure)?.message ?? (error as? UnusableTheme)?.result.report.errors.first?.message
      ?? "\(error)"
  }

  private static func open(_ path: String, besides output: String?, console: Console)
    throws(Failure) -> any LogDestination
  {
    if path == "-" || path == "/dev/stderr" { return ChannelLog(console.errors) }
    let help = "give --log another file"
    let file: FileDestination
    do {
      file = try FileDestination(path: path)
    } catch {
      throw Failure("cannot log to \(error)", help: help)
    }
    if File.kind(at: path) == .regular, output.flatMap(Path.canonical) == Path.canonical(path) {
      throw Failure("--log and --output name the same file", help: help)
    }
    return file
  }

  private static func close(_ file: any LogDestination, console: Console) {
    Log.shared.flush()
    Log.shared.remove(file)
    if let failure = Log.shared.lastFailure { console.warn("the log is incomplete: \(failure)") }
  }
}
