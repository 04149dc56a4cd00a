import Foundation

/// A program in a session of its own, which is killed if it outlives this object.
public final class ChildProcess {
  public enum Ending: Hashable, Sendable {
    case exit(Int32)
    case signal(Int32)
  }

  public let id: pid_t
  private var reaped: Ending?

  /// Starts `command` with all three streams on the file at `path`. If that is a terminal, it
  /// becomes the controlling one.
  init(_ command: [String], environment: [String: String], streams path: String) throws {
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
    let variables = environment.map { strdup("\($0)=\($1)") }
    defer {
      posix_spawn_file_actions_destroy(&actions)
      posix_spawnattr_destroy(&attributes)
      for string in arguments + variables { free(string) }
    }
    posix_spawn_file_actions_addopen(&actions, 0, path, O_RDWR, 0)
    posix_spawn_file_actions_adddup2(&actions, 0, 1)
    posix_spawn_file_actions_adddup2(&actions, 0, 2)
    // The test's thread blocks and ignores signals, which a shell's child would not.
    var signals = sigset_t()
    sigemptyset(&signals)
    posix_spawnattr_setsigmask(&attributes, &signals)
    sigfillset(&signals)
    posix_spawnattr_setsigdefault(&attributes, &signals)
    posix_spawnattr_setflags(
      &attributes, Int16(newSession | POSIX_SPAWN_SETSIGMASK | POSIX_SPAWN_SETSIGDEF))
    var id: pid_t = 0
    let error = posix_spawnp(
      &id, command[0], &actions, &attributes, arguments + [nil], variables + [nil])
    guard error == 0 else {
      throw POSIXError(POSIXErrorCode(rawValue: error) ?? .EIO, userInfo: ["command": command])
    }
    self.id = id
  }

  deinit {
    guard ending == nil else { return }
    kill(-id, SIGKILL)
    reap(options: 0)
  }

  /// How it ended, or `nil` while it runs.
  public var ending: Ending? { reap(options: WNOHANG) }

  public func send(signal: Int32) {
    if ending == nil { kill(id, signal) }
  }

  @discardableResult
  func reap(options: Int32) -> Ending? {
    var status: Int32 = 0
    while reaped == nil {
      let result = waitpid(id, &status, options)
      if result == id { reaped = status & 0x7f == 0 ? .exit(status >> 8) : .signal(status & 0x7f) }
      if result >= 0 || errno != EINTR { break }
    }
    return reaped
  }
}

extension TemporaryFolder {
  /// The environment of a program whose home is this folder, with nothing of the tester's own.
  public func environment(adding extra: [String: String] = [:]) -> [String: String] {
    let inherited = ProcessInfo.processInfo.environment.filter {
      ["PATH", "LD_LIBRARY_PATH"].contains($0.key)
    }
    let own = [
      "HOME": path, "LANG": "C.UTF-8", "TERM": "xterm-256color", "COLORTERM": "truecolor",
      "SWIFT_BACKTRACE": "enable=no", "LLVM_PROFILE_FILE": path + "/%p.profraw",
    ]
    return inherited.merging(own) { $1 }.merging(extra) { $1 }
  }
}
