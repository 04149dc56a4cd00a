import Dispatch
import Synchronization
import TintproofLibc

/// Wakes the event loop when there may be work, and costs no CPU in between.
final class Waker: Sendable {
  private let isFrameRequested: Atomic<Bool> = Atomic(false)
  /// Dispatch sources are safe to use from any thread, but not marked so on Linux.
  nonisolated(unsafe) private let timer: any DispatchSourceTimer
  nonisolated(unsafe) private let frameRequests: any DispatchSourceUserDataOr
  nonisolated(unsafe) private let readers: [any DispatchSourceRead]

  init(watching descriptors: [Descriptor]) {
    frameRequests = DispatchSource.makeUserDataOrSource(queue: .main)
    timer = DispatchSource.makeTimerSource(queue: .main)
    // A source's descriptor must stay open until it has been cancelled, so each has its own.
    readers = descriptors.compactMap { Descriptor(copying: $0.number) }.map { copy in
      let reader = DispatchSource.makeReadSource(fileDescriptor: copy.number, queue: .main)
      reader.setCancelHandler { close(copy.number) }
      return reader
    }
  }

  /// Calls `wake` from the main queue itself. Resuming a task in between would pass each key
  /// through another thread.
  func start(_ wake: @escaping @MainActor () -> Void) {
    for source in sources {
      source.setEventHandler { MainActor.assumeIsolated(wake) }
      source.activate()
    }
  }

  private var sources: [any DispatchSourceProtocol] { [timer, frameRequests] + readers }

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
