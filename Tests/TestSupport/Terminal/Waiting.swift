/// A condition did not come about in time.
public struct TimeoutError: Error, CustomStringConvertible {
  public let description: String
}

/// Checks `condition` until it holds. The limit is generous, as only a failing test reaches it.
///
/// - Parameters:
///   - expectation: What was waited for and what was seen, for the failure's message.
///   - isolation: The caller's actor.
///   - condition: Whether the wait is over.
/// - Throws: ``TimeoutError``, or what `condition` throws.
public func waitUntil(
  _ expectation: @autoclosure () -> String, isolation: isolated (any Actor)? = #isolation,
  _ condition: () throws -> Bool
) async throws {
  // Tries are counted, not seconds, since other tests may keep this one from running for long.
  for attempt in 0..<6_000 {
    if try condition() { return }
    try await Task.sleep(for: .milliseconds(min(attempt + 1, 20)))
  }
  throw TimeoutError(description: "timed out waiting for \(expectation())")
}
