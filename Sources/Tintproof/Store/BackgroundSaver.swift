import Dispatch
import Synchronization

/// Runs saves on another thread, in order.
final class BackgroundSaver: Sendable {
  /// Writing a file at once would compete with drawing the frame that shows the change. The wait
  /// is short, because a program that is killed during it loses the choice.
  private static var delay: DispatchTimeInterval { .milliseconds(10) }

  private let queue: DispatchQueue = DispatchQueue(label: "tintproof.settings")
  private let waiting: Mutex<[@Sendable () -> Void]> = Mutex([])

  func add(_ save: @escaping @Sendable () -> Void) {
    waiting.withLock { $0.append(save) }
    queue.asyncAfter(deadline: .now() + Self.delay) { self.runWaiting() }
  }

  /// Returns once every save so far has run.
  func finish() { queue.sync(execute: runWaiting) }

  private func runWaiting() {
    for save in waiting.withLock({ exchange(&$0, with: []) }) { save() }
  }
}
