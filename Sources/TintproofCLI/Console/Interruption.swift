import Synchronization
import TintproofLibc
import TintproofTerminal

/// Delays SIGINT, SIGTERM and SIGHUP, so that a task can remove its temporary files first.
enum Interruption {
  private typealias Handler = @convention(c) (Int32) -> Void

  private static let received: Atomic<Int32> = Atomic(0)

  /// Runs `work`. A signal cancels it, and takes effect once it has returned.
  @MainActor
  static func deferred<Value: Sendable>(
    during work: @escaping @Sendable () async throws -> Value
  ) async throws -> Value {
    let previous = [SIGINT, SIGTERM, SIGHUP].map { ($0, intercept($0)) }
    let task = Task { try await work() }
    // A signal handler can safely do no more than set a flag, so this task polls the flag.
    let watcher = Task {
      while received.load(ordering: .relaxed) == 0 { try await Task.sleep(for: .milliseconds(20)) }
      task.cancel()
    }
    let result = await task.result
    watcher.cancel()
    for (number, handler) in previous { signal(number, handler) }
    let number = received.exchange(0, ordering: .relaxed)
    if number != 0 { Signals.raiseHere(number) }
    return try result.get()
  }

  /// Returns the previous handler. A signal that is ignored, as under `nohup`, stays ignored.
  private static func intercept(_ number: Int32) -> Handler? {
    let previous: Handler? = signal(number, SIG_IGN)
    if unsafeBitCast(previous, to: Int.self) != unsafeBitCast(SIG_IGN, to: Int.self) {
      signal(number) { Interruption.received.store($0, ordering: .relaxed) }
    }
    return previous
  }
}
