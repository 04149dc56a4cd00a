import TintproofLibc

/// A program in a session of its own, on a new pseudo-terminal. Its owner must call ``end()``.
package final class TerminalChild {
  private let terminal: PseudoTerminalPair
  private var child: Child
  private let groupGuard: ProcessGroupGuard

  /// Starts the program that `command` names first, searching `PATH`. No shell reads the rest.
  package init(_ command: [String], environment: ProcessEnvironment, columns: Int, rows: Int)
    throws(FileError)
  {
    terminal = try PseudoTerminalPair(columns: columns, rows: rows)
    child = try Child(command, environment: environment, streams: .terminal(terminal.path))
    groupGuard = ProcessGroupGuard(group: child.id)
  }

  /// How the program ended, or nil while it runs.
  package var ending: ProcessEnding? { child.reap() }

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
    kill(-child.id, SIGTERM)
    let deadline = ContinuousClock.now + .milliseconds(300)
    while ending == nil, .now < deadline { _ = output(waiting: 5) }
    kill(-child.id, SIGKILL)
    groupGuard.release()
    child.reap(waiting: true)
  }
}
