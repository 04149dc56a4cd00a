import TintproofSystem

#if canImport(Glibc)
  import Glibc
#elseif canImport(Musl)
  import Musl
#elseif canImport(Darwin)
  import Darwin
#endif

/// The terminals that show the tmux session which this process runs in.
struct TmuxClients {
  /// In milliseconds. A stuck server must not hold up the start for long.
  private static let timeLimit: Int32 = 1000

  private let features: [[Substring]]

  /// Asks tmux, or fails if it does not answer.
  init?(environment: ProcessEnvironment) {
    let target = environment["TMUX_PANE"].map { ["-t", $0] } ?? []
    let command = ["tmux", "list-clients", "-F", ",#{client_termfeatures}"] + target
    guard let output = Self.output(of: command, environment: environment) else { return nil }
    features = output.split(separator: "\n").map { $0.split(separator: ",") }
  }

  var isEmpty: Bool { features.isEmpty }
  var allHaveRGB: Bool { features.allSatisfy { $0.contains("RGB") } }

  private static func output(of command: [String], environment: ProcessEnvironment) -> String? {
    var ends: [Int32] = [0, 0]
    guard pipe(&ends) == 0 else { return nil }
    defer { close(ends[0]) }
    let child = spawn(command, environment: environment, output: ends[1])
    close(ends[1])
    guard let child else { return nil }
    defer {
      kill(child, SIGKILL)
      while waitpid(child, nil, 0) < 0, errno == EINTR {}
    }
    var output: [UInt8] = []
    while output.count < 1 << 16, Descriptor(ends[0]).isReady(for: POLLIN, within: timeLimit) {
      guard let bytes = Descriptor(ends[0]).read() else {
        return String(decoding: output, as: UTF8.self)
      }
      output += bytes
    }
    return nil
  }

  private static func spawn(_ command: [String], environment: ProcessEnvironment, output: Int32)
    -> pid_t?
  {
    #if canImport(Darwin)
      var actions: posix_spawn_file_actions_t?
    #else
      var actions = posix_spawn_file_actions_t()
    #endif
    posix_spawn_file_actions_init(&actions)
    defer { posix_spawn_file_actions_destroy(&actions) }
    posix_spawn_file_actions_adddup2(&actions, output, STDOUT_FILENO)
    posix_spawn_file_actions_addopen(&actions, STDIN_FILENO, "/dev/null", O_RDONLY, 0)
    posix_spawn_file_actions_addopen(&actions, STDERR_FILENO, "/dev/null", O_WRONLY, 0)
    let arguments = command.map { strdup($0) }
    let variables = environment.variables.map { strdup("\($0)=\($1)") }
    defer { for string in arguments + variables { free(string) } }
    var child: pid_t = 0
    let error = posix_spawnp(
      &child, command[0], &actions, nil, arguments + [nil], variables + [nil])
    return error == 0 ? child : nil
  }
}
