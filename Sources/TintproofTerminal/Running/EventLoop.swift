import Tintproof
import TintproofLibc
import TintproofViews

/// Passes events to a frame source and its frames to the terminal.
@MainActor
final class EventLoop {
  enum Ending {
    case quit, interrupted, closed
  }

  /// The least time between frames that no input asked for, so a busy model cannot fill a core.
  private static let frameInterval: Duration = .milliseconds(8)
  /// The longest that input which never lets up can hold back a frame.
  private static let inputTimeLimit: Duration = .milliseconds(250)

  private let source: any FrameSource
  private let session: Session
  private let alarm: Alarm
  private let start: SuspendingClock.Instant = .now
  private var lastFrame: Duration = .zero
  private var needsFrameNow: Bool = false
  private var ending: Ending?
  /// Set while the loop runs.
  private var continuation: CheckedContinuation<Void, Never>?

  init(source: any FrameSource, terminal: Terminal, depth: ColorDepth?) throws(TerminalError) {
    self.source = source
    session = try Session(terminal: terminal, depth: depth)
    alarm = Alarm(watching: [session.device.keyboard, Signals.channel.reader])
  }

  func run() async -> Ending {
    source.onInvalidate = { [alarm] in alarm.markStale() }
    source.display = session.display
    TerminalLog.sawBackground(of: session.display)
    Signals.guardAgainstStackOverflow()
    // Keys that were typed ahead need views to go to.
    draw()
    await withTaskCancellationHandler {
      await withCheckedContinuation { continuation in
        self.continuation = continuation
        alarm.start { [weak self] in self?.wake() }
        wake()
      }
    } onCancel: {
      Task { @MainActor in self.stop() }
    }
    source.onInvalidate = {}
    session.end()
    return ending ?? .quit
  }

  private func wake() {
    guard continuation != nil else { return }
    turn()
    if ending != nil { stop() }
  }

  private func stop() {
    alarm.cancel()
    continuation.take()?.resume()
  }

  private var now: Duration { .now - start }

  /// When a model or an animation is due its next frame.
  private var frameDeadline: Duration? {
    (alarm.wantsFrame ? .zero : source.nextDeadline).map { max($0, lastFrame + Self.frameInterval) }
  }

  private func turn() {
    Signals.guardAgainstStackOverflow()
    handleNotices()
    handleInput()
    guard ending == nil else { return }
    if needsFrameNow || frameDeadline.map({ $0 <= now }) == true { draw() }
    let deadlines = [frameDeadline, session.input.deadline.map { $0 - start }]
    alarm.wake(after: deadlines.compactMap(\.self).min().map { $0 - now })
  }

  private func handleNotices() {
    let notices = Signals.takeNotices()
    guard !notices.isEmpty else { return }
    if notices.contains(SIGTSTP) { session.suspend() } else { session.refresh() }
    needsFrameNow = true
  }

  /// Handles all that is waiting, so that a held key never queues stale frames.
  private func handleInput() {
    let limit = now + Self.inputTimeLimit
    var hasMore = true
    while hasMore, ending == nil, now < limit {
      hasMore = session.input.read()
      if session.input.isClosed { ending = .closed }
      updateSource()
      for event in session.input.takeEvents() where ending == nil { deliver(event) }
    }
  }

  private func deliver(_ event: Event) {
    needsFrameNow = true
    // The last handler may have been slow. A toast timed from before it would expire unseen.
    source.time = now
    if !source.handle(event) {
      switch event {
      case .key(.control("c")): ending = .interrupted
      case .key(.control("z")): session.suspend()
      case .key(.control("l")): session.refresh()
      default: break
      }
    }
    serveRequests()
  }

  private func draw() {
    updateSource()
    (needsFrameNow, lastFrame) = (false, now)
    alarm.markFresh()
    session.device.forwardStrayOutput()
    session.screen.show(source.frame())
    serveRequests()
  }

  private func updateSource() {
    source.time = now
    guard source.display != session.display else { return }
    if source.display.appearance != session.display.appearance {
      TerminalLog.sawBackground(of: session.display)
    }
    source.display = session.display
    needsFrameNow = true
  }

  private func serveRequests() {
    for request in source.takeRequests() {
      switch request {
      case .quit: ending = ending ?? .quit
      case .copy(let text): session.device.canvas.write(Sequences.copy(text))
      }
    }
  }
}
