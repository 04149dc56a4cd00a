import TintproofLibc
import TintproofSystem
import TintproofTerminal
import TintproofViews

/// The terminal of the person who runs a script, which is still there when the script redirects
/// standard input and output.
@MainActor
final class ControllingTerminal {
  /// It is `nil` while a test stands in for the terminal.
  private let descriptor: Int32?

  /// Returns `nil` if the process has no terminal, as in a CI job.
  init?() {
    if let standIn = InlineTerminalOverride.terminal {
      guard standIn.isInteractive || standIn.isLineByLine else { return nil }
      descriptor = nil
      return
    }
    guard let number = Terminal.openDevice() else { return nil }
    descriptor = number
  }

  deinit {
    if let descriptor { close(descriptor) }
  }

  /// Runs `body` with the terminal as standard input and output. So each frame, query and plain
  /// line goes to the person, and none into the script's pipe.
  func replacingStandardStreams<Value>(_ body: () async throws -> Value) async rethrows -> Value {
    guard let descriptor else { return try await body() }
    let saved = [STDIN_FILENO, STDOUT_FILENO].map { (stream: $0, copy: dup($0)) }
    for (stream, _) in saved { dup2(descriptor, stream) }
    defer {
      for (stream, copy) in saved {
        dup2(copy, stream)
        close(copy)
      }
    }
    return try await body()
  }
}
