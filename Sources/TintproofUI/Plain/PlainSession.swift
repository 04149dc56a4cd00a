import Tintproof
@_spi(Package) import TintproofComponents
import TintproofRender
import TintproofViews

/// Runs a view off screen and asks its forms line by line.
///
/// Each form reports its fields and its busy state to the interview. The view is evaluated again
/// only after an answer, a change of state, or a timer of the app's own.
@MainActor
struct PlainSession {
  let host: ViewHost

  private let interview: FormInterview = FormInterview()

  private static let size: Size = Size(width: 120, height: 120)
  /// How long a task that the form's action starts has to mark the form as busy, or to finish.
  private static let gracePeriod: Duration = .milliseconds(50)

  init(_ view: some View, store: ThemeStore, options: ViewOptions) {
    host = ViewHost(interview.watching(view), size: Self.size, store: store, options: options)
    _ = host.frame()
  }

  var hasForm: Bool { interview.hasOpenForm }

  func run(on console: PlainConsole) async throws {
    let console = console.escapingControls
    // Nobody sees a spinner here, and its animation would wake the session many times a second.
    host.options.reducesMotion = true
    while interview.hasOpenForm {
      while try interview.askNext(on: console) { _ = host.frame() }
      let before = Set(visibleText)
      try interview.submit()
      try await waitWhileBusy()
      if host.takeRequests().contains(where: \.isQuit) { return }
      guard !interview.hasOpenForm else { continue }
      // Print the text that appeared after the form was submitted, such as a banner.
      try console.write(visibleText.filter { !before.contains($0) }.map { $0 + "\n" }.joined())
    }
  }

  /// Updates the view on each event, until the grace period is over and the form is not busy.
  private func waitWhileBusy() async throws {
    let (events, wake) = AsyncStream.makeStream(of: Void.self, bufferingPolicy: .bufferingNewest(1))
    host.onInvalidate = { wake.yield() }
    // The screen's clock stands still while the session waits for an answer.
    let origin = ContinuousClock.now - host.time
    let graceEnd = host.time + Self.gracePeriod
    var timer: Task<Void, any Error>?
    defer { timer?.cancel() }

    wake.yield()
    for await _ in events {
      timer?.cancel()
      host.time = ContinuousClock.now - origin
      // Always wait at least once, so that the task gets to start even on a very slow machine.
      let isInGracePeriod = timer == nil || host.time < graceEnd
      _ = host.frame()
      guard isInGracePeriod || interview.isBusy else { return }
      let deadlines = [host.nextDeadline, isInGracePeriod ? graceEnd : nil]
      guard let deadline = deadlines.compactMap(\.self).min() else { continue }
      timer = Task { @MainActor in
        try await Task.sleep(until: origin + deadline)
        wake.yield()
      }
    }
    throw CancellationError()
  }

  /// The words on each row of the screen, without lines, blocks and shapes.
  private var visibleText: [String] {
    host.frame().text.split(separator: "\n").map { row in
      row.split { $0 == " " || ("\u{2500}"..."\u{25ff}").contains($0) }.joined(separator: " ")
    }
    .filter { !$0.isEmpty }
  }
}

extension PlainConsole {
  /// The same console, with visible symbols in place of control characters.
  fileprivate var escapingControls: PlainConsole {
    PlainConsole(read: read) { text in
      let lines = text.split(separator: "\n", omittingEmptySubsequences: false)
      try write(lines.map { String($0).withVisibleControls }.joined(separator: "\n"))
    }
  }
}
