import Tintproof
import TintproofLibc
import TintproofVT
import TintproofViews

/// Reads what the terminal sends: events to pass on, and replies about its colours and keys.
struct InputReader {
  /// Whether its background is light or dark, as last reported.
  private(set) var appearance: Appearance
  /// Its colours, once it has reported at least the background.
  private(set) var scheme: TerminalScheme?
  /// The best protocol that it has said is on.
  private(set) var keyProtocol: KeyProtocol = .legacy
  private(set) var isWindowFocused: Bool = true
  private(set) var isClosed: Bool = false
  /// When to stop waiting for the rest of an unfinished sequence.
  private(set) var deadline: SuspendingClock.Instant?

  private let keyboard: Descriptor
  private let output: Descriptor
  private var parser: InputParser = InputParser()
  private var events: [Event] = []
  private var colors: [Input.ColorSlot: Color] = [:]
  private var pendingQueries: Int = 0
  private var lastQuery: SuspendingClock.Instant = .now

  init(keyboard: Descriptor, output: Descriptor, assuming appearance: Appearance) {
    self.keyboard = keyboard
    self.output = output
    self.appearance = appearance
  }

  mutating func queryColors() {
    output.write(Sequences.colorQuery)
    pendingQueries += 1
    lastQuery = .now
  }

  /// Forgets the last report of focus, which goes stale while the terminal is not sending them.
  mutating func assumeWindowFocus() {
    isWindowFocused = true
  }

  /// Reads until the terminal has answered, or `timeout` has passed since it was asked.
  mutating func waitForReplies(timeout: Duration) {
    let end = lastQuery + timeout
    while pendingQueries > 0, read(waiting: end - .now), .now < end {}
  }

  /// Reads once, and returns whether there was anything.
  mutating func read(waiting wait: Duration = .zero) -> Bool {
    guard !isClosed, keyboard.isReady(for: POLLIN, within: Int32(wait.wholeMilliseconds)) else {
      if let deadline, deadline <= .now { accept(parser.flush()) }
      return false
    }
    guard let bytes = keyboard.read() else {
      isClosed = true
      return false
    }
    accept(parser.feed(bytes))
    return true
  }

  mutating func takeEvents() -> [Event] {
    defer { events = [] }
    return events
  }

  private mutating func updateScheme(background: Color) {
    appearance = Appearance(background: background)
    scheme = TerminalScheme(
      background: background,
      foreground: colors[.foreground] ?? TerminalScheme.typical(appearance).foreground,
      ansi: (0..<16).compactMap { colors[.palette($0)] })
  }

  private mutating func accept(_ inputs: [Input]) {
    deadline = parser.timeout.map { .now + $0 }
    for input in inputs {
      switch input {
      case .event(let event): events.append(event)
      case .color(let color, let slot):
        colors[slot] = color
        // The background is asked for last, so the rest of the scheme has arrived.
        if slot == .background { updateScheme(background: color) }
      case .keyProtocol(let reported): if keyProtocol != .kitty { keyProtocol = reported }
      case .windowFocus(let isFocused): isWindowFocused = isFocused
      case .deviceAttributes: pendingQueries = max(pendingQueries - 1, 0)
      case .appearance(let reported):
        // Some terminals report the desktop's preference, which their colours need not follow.
        appearance = reported
        queryColors()
      }
    }
  }
}
