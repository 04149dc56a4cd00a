import Tintproof
import TintproofLibc
import TintproofViews

/// Passes events to a frame source and its frames to a session.
@MainActor
final class EventLoop {
  enum Outcome {
    case quit, interrupted, closed
  }

  /// The least time between frames that no input asked for, so a busy model cannot fill a core.
  private static let frameInterval: Duration = .milliseconds(8)
  /// The longest that continuous input can delay a frame.
  private static let inputTimeLimit: Duration = .milliseconds(250)

  private let source: any FrameSource
  private let session: Session
  private let waker: Waker = Waker()
  /// Set while the loop reads its input.
  private var watcher: InputWatcher?
  private let start: SuspendingClock.Instant = .now
  private var lastFrame: Duration = .zero
  private var needsFrameNow: Bool = false
  private var outcome: Outcome?
  /// Whether another program has the terminal.
  private var isPaused: Bool = false
  /// Set while the loop runs.
  private var continuation: CheckedContinuation<Void, Never>?

  init(source: any FrameSource, session: Session) {
    self.source = source
    self.session = session
  }

  func run() async -> Outcome {
    source.onInvalidate = { [waker] in waker.requestFrame() }
    source.display = session.display
    source.lender = LiveLender(holder: self)
    source.printDirectly { [session] in session.print($0) }
    session.logBackground()
    Signals.guardAgainstStackOverflow()
    // Draw before reading input, so that keys typed ahead have views to receive them.
    draw()
    await withTaskCancellationHandler {
      await withCheckedContinuation { continuation in
        self.continuation = continuation
        waker.start { [weak self] in self?.wake() }
        watchInput()
        wake()
      }
    } onCancel: {
      Task { @MainActor in self.stop() }
    }
    source.onInvalidate = {}
    source.lender = nil
    source.printDirectly(with: nil)
    // A task that was cancelled may have printed its last view.
    handleRequests()
    session.end()
    return outcome ?? .quit
  }

  /// Stops reading and drawing until ``resume()``, and returns the standard streams for a child.
  ///
  /// - Parameter capturingOutput: Whether what this program prints is held back until then.
  func pause(capturingOutput: Bool) throws(HandOffError) -> [Int32] {
    guard continuation != nil else { throw HandOffError("the app has quit") }
    guard !isPaused else { throw .busy }
    // What the app has printed or copied so far comes before the child's output.
    draw()
    isPaused = true
    waker.suspend()
    watcher = nil
    return session.lend(capturingOutput: capturingOutput)
  }

  func resume() {
    session.takeBack()
    isPaused = false
    needsFrameNow = true
    waker.resume()
    watchInput()
    waker.wake(after: .zero)
  }

  private func watchInput() {
    let printing = session.inline?.printNotifier?.descriptor
    let inputs = [session.keyboard, Signals.channel.reader, printing].compactMap(\.self)
    watcher = InputWatcher(inputs) { [weak self] in self?.wake() }
    if watcher == nil { outcome = outcome ?? .closed }
  }

  private func wake() {
    guard continuation != nil, !isPaused else { return }
    iterate()
    if outcome != nil { stop() }
  }

  private func stop() {
    outcome = outcome ?? .quit
    // The program that has the terminal may hold unsaved work, so it is waited for.
    guard !isPaused else { return }
    waker.cancel()
    watcher = nil
    continuation.take()?.resume()
  }

  private var now: Duration { .now - start }

  /// When the next frame is due for a changed model or an animation.
  private var frameDeadline: Duration? {
    (waker.wantsFrame ? .zero : source.nextDeadline).map { max($0, lastFrame + Self.frameInterval) }
  }

  private func iterate() {
    Signals.guardAgainstStackOverflow()
    handleSignals()
    handleInput()
    guard outcome == nil else { return }
    session.finishStarting()
    updateSource()
    if session.inline?.hasNewOutput() == true { waker.requestFrame() }
    if needsFrameNow || frameDeadline.map({ $0 <= now }) == true { draw() }
    let deadlines = [
      frameDeadline, session.input.deadline.map { $0 - start },
      session.input.hasEvents ? now : session.inline?.pollInterval.map { now + $0 },
    ]
    waker.wake(after: deadlines.compactMap(\.self).min().map { $0 - now })
  }

  private func handleSignals() {
    let signals = Signals.takeForwarded()
    guard !signals.isEmpty else { return }
    if signals.contains(SIGTSTP) { session.suspend() } else { session.refresh() }
    needsFrameNow = true
  }

  /// Handles all that is waiting, so that a held key never queues stale frames.
  private func handleInput() {
    let limit = now + Self.inputTimeLimit
    var hasMore = true
    while hasMore, outcome == nil, now < limit {
      // Events that are waiting come first, as one of them may end the app.
      hasMore = session.input.hasEvents || session.input.read()
      if session.input.isClosed { outcome = .closed }
      updateSource()
      while outcome == nil, let event = session.input.nextEvent() { deliver(event) }
    }
  }

  private func deliver(_ event: Event) {
    // The last handler may have been slow. With a stale clock, a new toast could expire unseen.
    source.time = now
    let isHandled = source.handle(event) || event.fallback.map(source.handle) == true
    if isHandled || !event.isOptIn { needsFrameNow = true }
    if !isHandled {
      switch event {
      case .key(.control("c")): outcome = .interrupted
      case .key(.control("z")): session.suspend()
      case .key(.control("l")): session.refresh()
      default: session.inline?.keepForNextRun(event)
      }
    } else if case .key = event {
      session.inline?.dropUnusedKeys()
    }
    handleRequests()
  }

  private func draw() {
    updateSource()
    needsFrameNow = false
    lastFrame = now
    waker.clearFrameRequest()
    session.showFrame(of: source)
    session.setReportsMotion(source.wantsPointerMotion)
    session.setWindow(source.window)
    handleRequests()
  }

  private func updateSource() {
    source.time = now
    guard source.display != session.display else { return }
    if source.display.appearance != session.display.appearance {
      session.logBackground()
    }
    source.display = session.display
    needsFrameNow = true
  }

  private func handleRequests() {
    for request in source.takeRequests() {
      switch request {
      case .quit: outcome = outcome ?? .quit
      case .copy(let text): session.copy(text)
      case .print(let frame):
        session.print(frame)
        waker.requestFrame()
      }
    }
  }
}

extension Event {
  /// What a terminal without modified keys sends for this press, if that differs. It is tried next,
  /// so that Shift-Enter still presses a button.
  fileprivate var fallback: Event? {
    if case .key(let key) = self, key.legacy != key { .key(key.legacy) } else { nil }
  }

  /// Whether it is a mouse action, such as a movement, that needs no frame unless a view uses it.
  fileprivate var isOptIn: Bool {
    if case .mouse(let mouse) = self { mouse.action.isOptIn } else { false }
  }
}
