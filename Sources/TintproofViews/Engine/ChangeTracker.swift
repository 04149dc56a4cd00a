import Observation
import Synchronization

/// Knows whether the last frame is out of date, and says so once, from whichever thread found out.
final class ChangeTracker: Observable, Sendable {
  private struct Status {
    var hasChanges: Bool = true
    var isQuiet: Bool = false
    var onChange: @Sendable () -> Void = {}
  }

  private let status: Mutex<Status> = Mutex(Status())
  private let registrar: ObservationRegistrar = ObservationRegistrar()

  var hasChanges: Bool { status.withLock { $0.hasChanges } }

  var onChange: @Sendable () -> Void {
    get { status.withLock { $0.onChange } }
    set { status.withLock { $0.onChange = newValue } }
  }

  func mark() {
    let notify: (@Sendable () -> Void)? = status.withLock {
      let isNews = !$0.hasChanges && !$0.isQuiet
      $0.hasChanges = true
      return isNews ? $0.onChange : nil
    }
    notify?()
  }

  /// Marks a change that the caller is about to draw anyway.
  func markQuietly() {
    status.withLock { $0.hasChanges = true }
  }

  func withoutNotifying<Result>(_ work: () -> Result) -> Result {
    status.withLock { $0.isQuiet = true }
    defer { status.withLock { $0.isQuiet = false } }
    return work()
  }

  /// Runs `draw`, and marks a change when any model that it read is next written.
  func track<Result>(_ draw: () -> Result) -> Result {
    // Observation keeps a tracking until it fires. Each one also reads this tracker, so that
    // touching the tracker here releases the last frame's.
    releaseTracking()
    status.withLock { $0.hasChanges = false }
    return withObservationTracking {
      registrar.access(self, keyPath: \.hasChanges)
      return draw()
    } onChange: { [weak self] in
      self?.mark()
    }
  }

  func releaseTracking() {
    registrar.withMutation(of: self, keyPath: \.hasChanges) {}
  }
}
