import Tintproof
import TintproofViews

/// What the program under a ``TestTerminal`` runs on. It does the event loop's work with no device.
@MainActor
final class SimulatedTerminal: InlineTerminal {
  /// The inline app that is running.
  private struct LiveApp {
    let source: any FrameSource
    let usesMouse: Bool
    /// Has the app drawn again. Finishing it ends the app.
    let wake: AsyncStream<Void>.Continuation
    var region: Frame = Frame(size: .zero)
  }

  let handOff: HandOffStandIn = HandOffStandIn()
  private(set) var display: Display
  private(set) var scrollback: Scrollback = Scrollback()
  private(set) var clipboard: String?
  private(set) var wasInterrupted: Bool = false
  /// That of the last app or prompt to start.
  private(set) var store: ThemeStore?

  private let mode: TestTerminal.Mode
  private var app: LiveApp?
  private var lineRequest: LineRequest?
  /// What no view has used. Typed during a spinner, it is meant for the next question.
  private var typeahead: [Event] = []

  init(display: Display, mode: TestTerminal.Mode) {
    self.display = display
    self.mode = mode
    handOff.onChangeOfHands = { [weak self] in self?.update() }
  }

  /// The live region as it was last drawn. It is gone while another program has the terminal.
  var region: Frame? { handOff.isActive ? nil : app?.region }
  var windowTitle: String? { handOff.isActive ? nil : app?.source.window.title }
  var controls: [DrawnControl] { (app?.source as? ViewHost)?.controls ?? [] }
  /// The unfinished last line, with what has been typed there.
  var openLine: String { scrollback.openLine + (lineRequest?.echo ?? "") }
  var isReadingLine: Bool { lineRequest != nil }
  var takesInput: Bool { isReadingLine || region != nil }

  /// Runs `body` so that its inline output comes here, and that of the tasks that it starts.
  func capturing<Value>(_ body: () -> Value) -> Value {
    InlineTerminalOverride.$terminal.withValue(self, operation: body)
  }

  // MARK: What the program calls

  var isInteractive: Bool { mode != .noTerminal }
  var isLineByLine: Bool { mode == .lineByLine }
  var width: Int { display.size.width }

  func prepare(_ store: ThemeStore, options: ViewOptions) -> ViewOptions {
    self.store = store
    return options
  }

  func run(_ source: some FrameSource, depth: ColorDepth?, usesMouse: Bool) async throws {
    guard app == nil else {
      throw TestFailure("Two inline apps or prompts ran at once. A terminal shows one at a time.")
    }
    let (wakes, wake) = AsyncStream.makeStream(of: Void.self, bufferingPolicy: .bufferingNewest(1))
    display.depth = depth ?? .truecolor
    source.display = display
    source.lender = handOff
    source.onInvalidate = { wake.yield() }
    app = LiveApp(source: source, usesMouse: usesMouse, wake: wake)
    update()
    replayTypeahead()
    for await _ in wakes where app?.source === source { update() }
    // The task was cancelled, and the app may have printed something since its last frame.
    if app?.source === source {
      carryOutRequests()
      endApp()
    }
    if wasInterrupted { throw CancellationError() }
  }

  func makeLender() -> (any TerminalLender)? { isInteractive ? handOff : nil }

  func write(_ text: String) {
    scrollback.write(text)
  }

  func readLine(isSecret: Bool) async throws -> String? {
    guard mode != .noTerminal else { return nil }
    let (lines, answer) = AsyncStream.makeStream(of: String.self)
    lineRequest = LineRequest(isSecret: isSecret, answer: answer)
    let line = await lines.first { @Sendable _ in true }
    lineRequest = nil
    if wasInterrupted || Task.isCancelled { throw CancellationError() }
    return line
  }

  // MARK: What the test calls

  func startProgram() {
    wasInterrupted = false
    typeahead = []
  }

  /// Draws the app, and does what it has asked for.
  func update() {
    guard let source = app?.source, !handOff.isActive else { return }
    let frame = capturing(source.frame)
    app?.region = frame
    carryOutRequests()
  }

  func changeDisplay(_ change: (inout Display) -> Void) {
    change(&display)
    app?.source.display = display
    update()
  }

  /// Moves the app's clock on, and draws each frame that is due in that time.
  func advance(by duration: Duration) {
    guard let source = app?.source else { return }
    let end = source.time + duration
    update()
    while region != nil, let deadline = source.nextDeadline, deadline <= end {
      source.time = deadline
      update()
    }
    source.time = end
  }

  func deliver(_ event: Event) throws(TestFailure) {
    if isReadingLine { return try deliverToLine(event) }
    if case .mouse = event, app?.usesMouse == false {
      throw TestFailure("The app gets no mouse events, since it does not run with usesMouse: true.")
    }
    deliverToApp(event)
  }

  private func replayTypeahead() {
    let events = typeahead
    typeahead = []
    for event in events { deliverToApp(event) }
  }

  private func deliverToApp(_ event: Event) {
    guard let source = app?.source else { return typeahead.append(event) }
    switch (event, capturing { source.handle(event) }) {
    case (.key, true): typeahead = []
    case (.key(.control("c")), false): wasInterrupted = true
    case (.key, false), (.paste, false): typeahead.append(event)
    default: break
    }
    carryOutRequests()
    if wasInterrupted { endApp() } else { update() }
  }

  private func deliverToLine(_ event: Event) throws(TestFailure) {
    switch event {
    case .key(.enter): endLine(submitting: true)
    case .key(.control("d")): endLine(submitting: false)
    case .key(.control("c")):
      wasInterrupted = true
      endLine(submitting: false)
    default: try lineRequest?.edit(with: event)
    }
  }

  private func endLine(submitting: Bool) {
    guard let request = lineRequest.take() else { return }
    scrollback.write(request.echo + "\n")
    if submitting { request.answer.yield(request.text) }
    request.answer.finish()
  }

  private func carryOutRequests() {
    for request in app?.source.takeRequests() ?? [] {
      switch request {
      case .quit: endApp()
      case .copy(let text): clipboard = text
      case .print(let page): scrollback.append(page)
      }
    }
  }

  private func endApp() {
    app.take()?.wake.finish()
  }
}

/// A line that the program waits for, as the terminal's own line editing collects it.
private struct LineRequest {
  let isSecret: Bool
  let answer: AsyncStream<String>.Continuation
  var text: String = ""

  var echo: String { isSecret ? "" : text.withVisibleControls }

  mutating func edit(with event: Event) throws(TestFailure) {
    if event == .key(.backspace) {
      _ = text.popLast()
    } else if case .key(let key) = event, let character = key.character {
      text.append(character)
    } else if case .paste(let pasted) = event, !pasted.contains(where: \.isNewline) {
      text += pasted
    } else {
      throw TestFailure(
        "The program is reading a line, so it takes only text, Backspace and Enter.")
    }
  }
}
