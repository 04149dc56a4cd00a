import Dispatch
import Synchronization

/// Wakes the event loop for a frame or at a deadline, and costs no CPU in between.
final class Waker: Sendable {
  private let isFrameRequested: Atomic<Bool> = Atomic(false)
  private let isTimerSet: Atomic<Bool> = Atomic(false)
  /// Dispatch sources are safe to use from any thread, but not marked so on Linux.
  nonisolated(unsafe) private let timer: any DispatchSourceTimer
  nonisolated(unsafe) private let frameRequests: any DispatchSourceUserDataOr

  init() {
    frameRequests = DispatchSource.makeUserDataOrSource(queue: .main)
    timer = DispatchSource.makeTimerSource(queue: .main)
  }

  /// Calls `wake` from the main queue itself, with no task to resume in between.
  func start(_ wake: @escaping @MainActor () -> Void) {
    for source in sources {
      source.setEventHandler { MainActor.assumeIsolated(wake) }
      source.activate()
    }
  }

  private var sources: [any DispatchSourceProtocol] { [timer, frameRequests] }

  /// Whether a frame was asked for since the last ``clearFrameRequest()``.
  var wantsFrame: Bool { isFrameRequested.load(ordering: .acquiring) }

  /// Asks for a frame, from any thread.
  func requestFrame() {
    if !isFrameRequested.exchange(true, ordering: .acquiringAndReleasing) {
      frameRequests.or(data: 1)
    }
  }

  func clearFrameRequest() {
    isFrameRequested.store(false, ordering: .sequentiallyConsistent)
  }

  /// Replaces the time of the next wake. `nil` cancels it.
  func wake(after delay: Duration?) {
    // Setting a timer wakes Dispatch's own thread, and after most keys there is nothing to cancel.
    let wasSet = isTimerSet.exchange(delay != nil, ordering: .relaxed)
    guard wasSet || delay != nil else { return }
    timer.schedule(
      deadline: delay.map { .now() + .milliseconds($0.wholeMilliseconds) } ?? .distantFuture)
  }

  /// Stops waking until ``resume()``, which must come before ``cancel()``.
  func suspend() {
    for source in sources { source.suspend() }
  }

  func resume() {
    for source in sources { source.resume() }
  }

  func cancel() {
    for source in sources { source.cancel() }
  }
}

extension Duration {
  /// Rounded up, so that a wait is never short, and kept between zero and a day.
  var wholeMilliseconds: Int {
    Int((min(max(self, .zero), .seconds(86_400)) / .milliseconds(1)).rounded(.up))
  }
}
