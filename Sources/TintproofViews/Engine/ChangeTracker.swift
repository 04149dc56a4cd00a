import Observation
import Synchronization

/// Tracks whether the last frame is out of date. It calls `onChange` once for each frame, on the
/// thread that made the first change.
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
      let isFirst = !$0.hasChanges && !$0.isQuiet
      $0.hasChanges = true
      return isFirst ? $0.onChange : nil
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
    // Observation frees a tracking only when it fires. Each tracking also reads this tracker, so
    // a dummy mutation here fires and frees the last frame's.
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
