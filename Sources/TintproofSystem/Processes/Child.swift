import TintproofLibc

/// How a child process ended.
package enum ProcessEnding: Hashable, Sendable {
  case exit(Int32)
  case signal(Int32)
}

/// A child process. It starts with default signal handling, and no shell parses its arguments.
package struct Child {
  package enum Streams {
    /// All three standard streams use the terminal at this path, and the child gets a new session.
    case terminal(String)
    /// Standard input, output and error, in that order.
    case descriptors([Int32])
  }

  package let id: pid_t
  private var reaped: ProcessEnding?

  /// Starts the program `command[0]`, searching this process's `PATH`.
  package init(_ command: [String], environment: ProcessEnvironment, streams: Streams)
    throws(FileError)
  {
    for word in command { try File.checkName(word) }
    #if canImport(Darwin)
      let command = streams.launcher + command
      var actions: posix_spawn_file_actions_t?
      var attributes: posix_spawnattr_t?
      let newSession = POSIX_SPAWN_SETSID
    #else
      var actions = posix_spawn_file_actions_t()
      var attributes = posix_spawnattr_t()
      let newSession: Int32 = 0x80  // POSIX_SPAWN_SETSID, which glibc hides from Swift
    #endif
    posix_spawn_file_actions_init(&actions)
    posix_spawnattr_init(&attributes)
    let arguments = command.map { strdup($0.systemBytes) }
    let variables = environment.variables.map { strdup("\($0)=\($1)".systemBytes) }
    defer {
      posix_spawn_file_actions_destroy(&actions)
      posix_spawnattr_destroy(&attributes)
      for string in arguments + variables { free(string) }
    }
    var flags = POSIX_SPAWN_SETSIGMASK | POSIX_SPAWN_SETSIGDEF
    switch streams {
    case .terminal(let path):
      // The first terminal that a new session opens becomes its controlling terminal.
      flags |= newSession
      posix_spawn_file_actions_addopen(&actions, 0, path, O_RDWR, 0)
      for stream: Int32 in 1...2 { posix_spawn_file_actions_adddup2(&actions, 0, stream) }
    case .descriptors(let descriptors):
      for (stream, descriptor) in descriptors.enumerated() {
        posix_spawn_file_actions_adddup2(&actions, descriptor, Int32(stream))
      }
    }
    var signals = sigset_t()
    sigemptyset(&signals)
    posix_spawnattr_setsigmask(&attributes, &signals)
    sigfillset(&signals)
    posix_spawnattr_setsigdefault(&attributes, &signals)
    posix_spawnattr_setflags(&attributes, Int16(flags))
    var id: pid_t = 0
    let program = command.first ?? ""
    let code = posix_spawnp(
      &id, program.systemBytes, &actions, &attributes, arguments + [nil], variables + [nil])
    guard code == 0 else { throw FileError(path: program, cause: .system(code)) }
    self.id = id
  }

  /// How the process ended, or nil if it is still running.
  @discardableResult
  package mutating func reap(waiting: Bool = false) -> ProcessEnding? {
    var status: Int32 = 0
    while reaped == nil {
      let result = waitpid(id, &status, waiting ? 0 : WNOHANG)
      if result == 0 { break }
      if result == id {
        reaped = status & 0x7f == 0 ? .exit(status >> 8 & 0xff) : .signal(status & 0x7f)
      } else if errno != EINTR {
        // If SIGCHLD is ignored, the exit status is lost. Report that as a failure.
        reaped = .signal(SIGCHLD)
      }
    }
    return reaped
  }
}

#if canImport(Darwin)
  extension Child.Streams {
    /// On macOS, a terminal that `posix_spawn` opens does not become the controlling one. So a shell
    /// opens it again, and then replaces itself with the program.
    fileprivate var launcher: [String] {
      guard case .terminal(let path) = self else { return [] }
      return ["/bin/sh", "-c", #": <>"$0"; exec "$@""#, path]
    }
  }
#endif
