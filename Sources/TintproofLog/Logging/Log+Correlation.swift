extension Log {
  @TaskLocal private static var taskCorrelationID: String?

  /// The id that records get here, if this code runs inside `withCorrelationID`.
  public static var correlationID: String? { taskCorrelationID }

  /// Gives an id to every record that `body` logs. With no id, it makes a random one.
  public static func withCorrelationID<Value>(_ id: String? = nil, _ body: () throws -> Value)
    rethrows -> Value
  {
    try $taskCorrelationID.withValue(usable(id), operation: body)
  }

  /// Gives an id to every record that `body` logs, across `await` and in the tasks that it starts.
  public static func withCorrelationID<Value>(
    _ id: String? = nil, isolation: isolated (any Actor)? = #isolation,
    _ body: () async throws -> Value
  ) async rethrows -> Value {
    try await $taskCorrelationID.withValue(usable(id), operation: body, isolation: isolation)
  }

  private static func usable(_ id: String?) -> String {
    id.map(Secrets.shared.removed) ?? String(UInt32.random(in: 0x1000_0000 ... .max), radix: 16)
  }
}
