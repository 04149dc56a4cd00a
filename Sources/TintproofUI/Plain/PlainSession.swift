import Tintproof
@_spi(Package) import TintproofComponents
import TintproofRender
import TintproofViews

/// Runs a view off screen and asks its inputs line by line.
///
/// Each input reports its question and its busy state to the interview. The view is evaluated again
/// only after an answer, a change of state, or a timer of the app's own.
@MainActor
struct PlainSession {
  /// Why a session has ended.
  enum Ending {
    /// The app has quit, the input has ended, or there is nothing more to ask.
    case finished
    /// The view has no question, and may wait for a control that cannot be asked, such as a list.
    case nothingToAsk
  }

  let host: ViewHost

  private let interview: FormInterview

  private static let size: Size = Size(width: 120, height: 120)
  /// How long a task that the form's action starts has to mark the form as busy, or to finish.
  private static let gracePeriod: Duration = .milliseconds(50)

  /// - Parameters:
  ///   - view: What to ask.
  ///   - store: Where the theme comes from.
  ///   - options: How the view is shown.
  ///   - inlineWidth: For an inline app, the width of the views that it prints. Such an app is asked
  ///     again and again, until it quits.
  ///   - explains: Whether the first question comes after a line on how to answer.
  init(
    _ view: some View, store: ThemeStore, options: ViewOptions, inlineWidth: Int? = nil,
    explains: Bool = true
  ) {
    interview = FormInterview(asksLooseFields: inlineWidth != nil, explains: explains)
    host = ViewHost(
      interview.watching(view),
      size: Size(width: inlineWidth ?? Self.size.width, height: Self.size.height), store: store,
      options: options, placement: inlineWidth == nil ? .fullScreen : .inline)
    _ = host.frame()
  }

  /// Asks whatever the view has to ask. Afterwards, ``host`` draws it as it would in any other mode.
  ///
  /// - Parameters:
  ///   - console: Where to ask.
  ///   - isAttended: Whether a person is there to interrupt an app that never asks and never quits.
  @discardableResult
  func run(on console: PlainLines, isAttended: Bool = true) async throws -> Ending {
    defer { interview.end() }
    guard isInline || hasQuestion else { return .nothingToAsk }
    let console = console.escapingControls
    let reducedMotion = host.options.reducesMotion
    defer { host.options.reducesMotion = reducedMotion }
    // Nobody sees a spinner here, and its animation would wake the session many times a second.
    host.options.reducesMotion = true
    if isInline || !interview.hasOpenForm {
      guard try await waitForApp(on: console) else { return .finished }
    }
    while true {
      if hasQuestion {
        guard try await askOnce(on: console) else { return .finished }
      } else if !isInline {
        return .finished
      } else if interview.reopen() {
        guard try await askAgain(on: console) else { return .finished }
      } else if hasFocus || !isAttended {
        return .nothingToAsk
      } else {
        guard try await wait(on: console, while: { !hasQuestion && !hasFocus }),
          try await waitForApp(on: console)
        else { return .finished }
      }
    }
  }

  /// Whether the session has run to its end on `terminal`, so that nothing is left to draw.
  func finishes(on terminal: any InlineTerminal) async throws -> Bool {
    host.lender = terminal.makeLender().map(PlainLender.init)
    return try await run(on: PlainLines(terminal), isAttended: terminal.isInteractive) == .finished
  }

  private var isInline: Bool { host.placement == .inline }
  private var hasQuestion: Bool { interview.hasOpenForm || interview.hasEditor }
  private var hasFocus: Bool { host.controls.contains(where: \.isFocused) }

  /// The words on the screen, without the editor's, which its prompt says.
  private var screenWords: [String] {
    let frame = host.frame()
    let editor = interview.hasEditor ? host.controls.last { $0.role == .textArea }?.frame : nil
    return frame.words(skippingRows: editor.map { $0.y..<$0.maxY } ?? 0..<0)
  }

  // Each of the steps below returns whether the session goes on.

  /// Asks the form or else the editor, sends the answers, and waits for the app to act on them.
  private func askOnce(on console: PlainLines) async throws -> Bool {
    let before: [String]
    if interview.hasOpenForm {
      repeat {
        guard try await wait(on: console, while: { interview.isFieldBusy }) else { return false }
      } while try await interview.askNext(on: console)
      before = screenWords
      try interview.submit()
    } else {
      before = screenWords
      guard try await interview.askForMessage(on: console) else { return false }
    }
    guard try await waitForApp(on: console) else { return false }
    // An inline app prints what it has to say. Any other shows it on the screen, as in a banner.
    if !isInline && !interview.hasOpenForm { try console.print(screenWords.subtracting(before)) }
    return true
  }

  /// Asks a form that was sent before. Input that ends before its first answer ends the app.
  private func askAgain(on console: PlainLines) async throws -> Bool {
    do {
      return try await askOnce(on: console)
    } catch PlainFormError.endOfInput where interview.isAtStart {
      return false
    }
  }

  private func waitForApp(on console: PlainLines) async throws -> Bool {
    try await wait(on: console, atLeast: Self.gracePeriod, while: { interview.isBusy })
  }

  /// Updates the view on each event and prints what it prints, for as long as `isBusy` holds.
  private func wait(
    on console: PlainLines, atLeast grace: Duration = .zero, while isBusy: () -> Bool
  ) async throws -> Bool {
    let (events, wake) = AsyncStream.makeStream(of: Void.self, bufferingPolicy: .bufferingNewest(1))
    host.onInvalidate = { wake.yield() }
    // The screen's clock stands still while the session waits for an answer.
    let origin = ContinuousClock.now - host.time
    let graceEnd = host.time + grace
    var timer: Task<Void, any Error>?
    defer { timer?.cancel() }

    wake.yield()
    for await _ in events {
      await (host.lender as? PlainLender)?.waitForReturn()
      timer?.cancel()
      host.time = ContinuousClock.now - origin
      // Always wait at least once, so that the task gets to start even on a very slow machine.
      let isInGracePeriod = grace > .zero && (timer == nil || host.time < graceEnd)
      _ = host.frame()
      guard try performRequests(on: console) else { return false }
      guard isInGracePeriod || isBusy() else { return true }
      let deadlines = [host.nextDeadline, isInGracePeriod ? graceEnd : nil]
      guard let deadline = deadlines.compactMap(\.self).min() else { continue }
      timer = Task { @MainActor in
        try await Task.sleep(until: origin + deadline)
        wake.yield()
      }
    }
    // Cancelling is an ordinary way to end an inline app, in any mode.
    guard isInline else { throw CancellationError() }
    _ = try performRequests(on: console)
    return false
  }

  private func performRequests(on console: PlainLines) throws -> Bool {
    let requests = host.takeRequests()
    for case .print(let frame) in requests { try console.print(frame.plainLines) }
    return !requests.contains(where: \.isQuit)
  }
}

extension [String] {
  /// The rows that are new since `earlier`. A second copy of a row is new too.
  fileprivate func subtracting(_ earlier: [String]) -> [String] {
    var unseen = Dictionary(earlier.map { ($0, 1) }, uniquingKeysWith: +)
    return filter { row in
      unseen[row, default: 0] -= 1
      return unseen[row, default: 0] < 0
    }
  }
}
