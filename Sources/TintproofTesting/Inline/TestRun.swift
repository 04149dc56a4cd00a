/// A program that runs on a ``TestTerminal``. ``TestTerminal/start(_:)`` returns one. Send the
/// program its input, and then await ``value`` for its result.
@MainActor
public struct TestRun<Value: Sendable> {
  let terminal: TestTerminal
  let task: Task<Value, any Error>

  /// What the program returns, once it has ended.
  ///
  /// - Throws: What the program throws, or a failure that shows the terminal if it does not end.
  public var value: Value {
    get async throws {
      try await terminal.waitForEnd(of: task)
      return try await task.value
    }
  }

  /// Cancels the program's task.
  public func cancel() { task.cancel() }
}
