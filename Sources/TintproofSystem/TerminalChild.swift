#if canImport(Glibc)
  import Glibc
#elseif canImport(Musl)
  import Musl
#elseif canImport(Darwin)
  import Darwin
#endif

/// A program in a session of its own, on a new pseudo-terminal. Its owner must call ``end()``.
package final class TerminalChild {
  package enum Ending: Hashable, Sendable {
    case exit(Int32)
    case signal(Int32)
  }

  private let terminal: PseudoTerminalPair
  private let id: pid_t
  private let groupGuard: ProcessGroupGuard
  private var reaped: Ending?

  /// Starts the program that `command` names first, searching `PATH`. No shell reads the rest.
  package init(_ command: [String], environment: ProcessEnvironment, columns: Int, rows: Int)
    throws(FileError)
  {
    terminal = try PseudoTerminalPair(columns: columns, rows: rows)
    id = try Self.spawn(command, environment: environment, on: terminal.path)
    groupGuard = ProcessGroupGuard(group: id)
  }

  /// How the program ended, or nil while it runs.
  package var ending: Ending? {
    var status: Int32 = 0
    if reaped == nil, waitpid(id, &status, WNOHANG) == id {
      reaped = status & 0x7f == 0 ? .exit(status >> 8 & 0xff) : .signal(status & 0x7f)
    }
    return reaped
  }

  /// Some of what the program has written, or nothing if it stays silent for `milliseconds`.
  package func output(waiting milliseconds: Int32) -> [UInt8] {
    var request = pollfd(fd: terminal.controller, events: Int16(POLLIN), revents: 0)
    guard poll(&request, 1, milliseconds) > 0 else { return [] }
    return [UInt8](unsafeUninitializedCapacity: 1 << 14) { buffer, count in
      count = max(0, read(terminal.controller, buffer.baseAddress, buffer.count))
    }
  }

  /// Types as many of `bytes` as the terminal has room for, and removes those.
  package func type(_ bytes: inout [UInt8]) {
    guard !bytes.isEmpty else { return }
    bytes.removeFirst(max(0, write(terminal.controller, bytes, bytes.count)))
  }

  /// Gives the process group a moment to tidy up, then kills what is left of it.
  package func end() {
    kill(-id, SIGTERM)
    let deadline = ContinuousClock.now + .milliseconds(300)
    while ending == nil, .now < deadline { _ = output(waiting: 5) }
    kill(-id, SIGKILL)
    groupGuard.release()
    while reaped == nil, waitpid(id, nil, 0) < 0, errno == EINTR {}
  }

  private static func spawn(_ command: [String], environment: ProcessEnvironment, on path: String)
    throws(FileError) -> pid_t
  {
    #if canImport(Darwin)
      var (actions, attributes): (posix_spawn_file_actions_t?, posix_spawnattr_t?) = (nil, nil)
      let newSession = POSIX_SPAWN_SETSID
    #else
      var (actions, attributes) = (posix_spawn_file_actions_t(), posix_spawnattr_t())
      let newSession: Int32 = 0x80  // POSIX_SPAWN_SETSID, which glibc hides from Swift
    #endif
    posix_spawn_file_actions_init(&actions)
    posix_spawnattr_init(&attributes)
    let arguments = command.map { strdup($0) }
    let variables = environment.variables.map { strdup("\($0)=\($1)") }
    defer {
      posix_spawn_file_actions_destroy(&actions)
      posix_spawnattr_destroy(&attributes)
      for string in arguments + variables { free(string) }
    }
    // The first terminal that a new session opens becomes its controlling one.
    posix_spawn_file_actions_addopen(&actions, 0, path, O_RDWR, 0)
    for stream: Int32 in 1...2 { posix_spawn_file_actions_adddup2(&actions, 0, stream) }
    var signals = sigset_t()
    sigemptyset(&signals)
    posix_spawnattr_setsigmask(&attributes, &signals)
    sigfillset(&signals)
    posix_spawnattr_setsigdefault(&attributes, &signals)
    posix_spawnattr_setflags(
      &attributes, Int16(newSession | POSIX_SPAWN_SETSIGMASK | POSIX_SPAWN_SETSIGDEF))
    var id: pid_t = 0
    let program = command.first ?? ""
    let code = posix_spawnp(
      &id, program, &actions, &attributes, arguments + [nil], variables + [nil])
    guard code == 0 else { throw FileError(path: program, cause: .system(code)) }
    return id
  }
}
