import TintproofLog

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
    let file = try open(path)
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

  private static func open(_ path: String) throws(Failure) -> FileDestination {
    do {
      return try FileDestination(path: path == "-" ? "/dev/stderr" : path)
    } catch {
      throw Failure("cannot log to \(error)", help: "give --log another file")
    }
  }

  private static func close(_ file: FileDestination, console: Console) {
    Log.shared.flush()
    Log.shared.remove(file)
    if let failure = Log.shared.lastFailure { console.warn("the log is incomplete: \(failure)") }
  }
}
