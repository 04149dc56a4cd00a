import Synchronization

/// The errors that steps have just shown. The step or program around them, which the error ends
/// too, does not show it again.
final class ShownErrors: Sendable {
  /// That of the innermost step or program that the current task is a part of.
  @TaskLocal static var enclosing: ShownErrors?

  private let messages: Mutex<Set<String>> = Mutex([])

  func contains(_ message: String) -> Bool { messages.withLock { $0.contains(message) } }

  func insert(_ message: String) { messages.withLock { _ = $0.insert(message) } }

  /// Call this when work goes on after its errors, so that a later one with the same words shows.
  func removeAll() { messages.withLock { $0 = [] } }
}
