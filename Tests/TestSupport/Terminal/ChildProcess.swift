import Foundation
import TintproofSystem

/// A program in a session of its own, which is killed if it outlives this object.
public final class ChildProcess {
  package typealias Ending = ProcessEnding

  private var child: Child

  /// Starts `command` with all three streams on the file at `path`. If that is a terminal, it
  /// becomes the controlling one.
  init(_ command: [String], environment: [String: String], streams path: String) throws {
    child = try Child(
      command, environment: ProcessEnvironment(environment), streams: .terminal(path))
  }

  deinit {
    guard ending == nil else { return }
    kill(-id, SIGKILL)
    waitForEnd()
  }

  public var id: pid_t { child.id }

  /// How it ended, or `nil` while it runs.
  package var ending: Ending? { child.reap() }

  public func send(signal: Int32) {
    if ending == nil { kill(id, signal) }
  }

  @discardableResult
  func waitForEnd() -> Ending? { child.reap(waiting: true) }
}
