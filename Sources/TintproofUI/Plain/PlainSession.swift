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

  /// Ends a question because the app has quit while it waited.
  private struct Quit: Error {}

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
  }

  /// Asks whatever the view has to ask. Afterwards, ``host`` draws it as it would in any other mode.
  func run(on terminal: any InlineTerminal) async throws -> Ending {
    let lender = terminal.makeLender().map(PlainLender.init)
    host.lender = lender
    return try await run(
      in: PlainDialog(PlainLines(terminal), lender: lender), isAttended: terminal.isInteractive)
  }

  /// Asks on a console of the app's own, which cannot be handed to another program.
  func run(on console: PlainLines) async throws -> Ending {
    try await run(in: PlainDialog(console, lender: nil), isAttended: true)
  }

  /// - Parameters:
  ///   - dialog: Where to ask.
  ///   - isAttended: Whether a person is there to interrupt an app that never asks and never quits.
  private func run(in dialog: PlainDialog, isAttended: Bool) async throws -> Ending {
    let reducedMotion = host.options.reducesMotion
    // Nobody sees a spinner here, and its animation would wake the session many times a second.
    host.options.reducesMotion = true
    host.printDirectly { dialog.print($0.plainLines) }
    defer {
      host.printDirectly(with: nil)
      host.options.reducesMotion = reducedMotion
      interview.end()
    }
    _ = host.frame()
    guard isInline || hasQuestion else { return .nothingToAsk }
    do {
      return try await askUntilDone(in: dialog, isAttended: isAttended)
    } catch is Quit {
      try dialog.leavePrompt()
      return .finished
    }
  }

  private func askUntilDone(in dialog: PlainDialog, isAttended: Bool) async throws -> Ending {
    if isInline || !interview.hasOpenForm {
      guard try await waitForApp(in: dialog) else { return .finished }
    }
    // With nobody there, an app is waited for only while one of its tasks can bring a question.
    let canWait: () -> Bool = { isAttended ? !hasFocus : host.runningTaskCount > 0 }
    while true {
      if hasQuestion {
        guard try await askOnce(in: dialog) else { return .finished }
      } else if !isInline {
        return .finished
      } else if interview.reopen() {
        guard try await askAgain(in: dialog) else { return .finished }
      } else if canWait() {
        guard try await wait(in: dialog, while: { !hasQuestion && canWait() }),
          try await waitForApp(in: dialog)
        else { return .finished }
      } else {
        return .nothingToAsk
      }
    }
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

  /// Makes a change and draws its result. That is no event, so it does not wake the session.
  private func draw(after change: () -> Void) {
    let onInvalidate = host.onInvalidate
    host.onInvalidate = {}
    change()
    host.onInvalidate = onInvalidate
    _ = host.frame()
  }

  /// Reads one line, and keeps the app running until it comes.
  private func readLine(in dialog: PlainDialog, isSecret: Bool) async throws -> String? {
    var result: Result<String?, any Error>?
    let reading = Task { @MainActor in
      do {
        result = .success(try await dialog.read(isSecret: isSecret))
      } catch {
        result = .failure(error)
      }
      host.onInvalidate()
    }
    // A line that is ready, as in a pipe, needs no frame.
    await Task.yield()
    do {
      if result == nil, try await !wait(in: dialog, while: { result == nil }) { throw Quit() }
    } catch {
      // The reader puts the terminal's echo back as it ends.
      reading.cancel()
      await reading.value
      throw error
    }
    return try result?.get()
  }

  // Each of the steps below returns whether the session goes on.

  /// Asks the form or else the editor, sends the answers, and waits for the app to act on them.
  private func askOnce(in dialog: PlainDialog) async throws -> Bool {
    let console = PlainLines(
      read: { try await readLine(in: dialog, isSecret: $0) }, write: { try dialog.write($0) })
    let before: [String]
    if interview.hasOpenForm {
      repeat {
        guard try await wait(in: dialog, while: { interview.isFieldBusy }) else { return false }
      } while try await interview.askNext(on: console)
      before = screenWords
      try interview.submit()
    } else {
      before = screenWords
      guard try await interview.askForMessage(on: console, redraw: { draw(after: $0) }) else {
        return false
      }
    }
    guard try await waitForApp(in: dialog) else { return false }
    // An inline app prints what it has to say. Any other shows it on the screen, as in a banner.
    if !isInline && !interview.hasOpenForm { try console.print(screenWords.subtracting(before)) }
    return true
  }

  /// Asks a form that was sent before. Input that ends before its first answer ends the app.
  private func askAgain(in dialog: PlainDialog) async throws -> Bool {
    do {
      return try await askOnce(in: dialog)
    } catch PlainFormError.endOfInput where interview.isAtStart {
      return false
    }
  }

  private func waitForApp(in dialog: PlainDialog) async throws -> Bool {
    try await wait(in: dialog, atLeast: Self.gracePeriod) {
      interview.isBusy(redraw: { draw(after: $0) })
    }
  }

  /// Updates the view on each event, for as long as `isBusy` holds.
  private func wait(
    in dialog: PlainDialog, atLeast grace: Duration = .zero, while isBusy: () -> Bool
  ) async throws -> Bool {
    let (events, wake) = AsyncStream.makeStream(of: Void.self, bufferingPolicy: .bufferingNewest(1))
    host.onInvalidate = { wake.yield() }
    host.onTaskEnd = { wake.yield() }
    let origin = ContinuousClock.now - host.time
    let graceEnd = host.time + grace
    var timer: Task<Void, any Error>?
    defer { timer?.cancel() }

    wake.yield()
    for await _ in events {
      try await dialog.catchUp()
      timer?.cancel()
      host.time = ContinuousClock.now - origin
      // Always wait at least once, so that the task gets to start even on a very slow machine.
      let isInGracePeriod = grace > .zero && (timer == nil || host.time < graceEnd)
      _ = host.frame()
      if host.takeRequests().contains(where: \.isQuit) { return false }
      try dialog.repeatPrompt()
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
    return false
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
