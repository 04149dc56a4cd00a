import Observation
import Synchronization

/// Tracks whether the last frame is out of date. It calls `onChange` once for each frame, on the
/// thread that made the first change.
final class ChangeTracker: Sendable {
  private struct Status {
    var hasChanges: Bool = true
    var isQuiet: Bool = false
    var onChange: @Sendable () -> Void = {}
    var tracking: Tracking?
    var earlierTrackings: [Tracking] = []
  }

  /// Observation frees a tracking only when it fires. So each also reads one of these, which a dummy
  /// mutation can fire.
  private final class Tracking: Observable, Sendable {
    private let registrar: ObservationRegistrar = ObservationRegistrar()
    private var isLive: Bool { true }

    func begin() { registrar.access(self, keyPath: \.isLive) }
    func release() { registrar.withMutation(of: self, keyPath: \.isLive) {} }
  }

  private let status: Mutex<Status> = Mutex(Status())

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
    let tracking = Tracking()
    status.withLock { $0.hasChanges = false }
    replaceTracking(with: tracking)
    return withObservationTracking {
      tracking.begin()
      return draw()
    } onChange: { [weak self] in
      if self?.status.withLock({ $0.tracking === tracking }) == true { self?.mark() }
    }
  }

  /// Frees the trackings of earlier passes, which are already ignored. This can wait until a frame
  /// has been shown.
  func releaseEarlierTrackings() {
    for tracking in status.withLock({ exchange(&$0.earlierTrackings, with: []) }) {
      tracking.release()
    }
  }

  func releaseAllTrackings() {
    replaceTracking(with: nil)
    releaseEarlierTrackings()
  }

  private func replaceTracking(with new: Tracking?) {
    status.withLock {
      if let old = exchange(&$0.tracking, with: new) { $0.earlierTrackings.append(old) }
    }
  }
}
