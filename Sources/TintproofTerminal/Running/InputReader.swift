import Tintproof
import TintproofLibc
import TintproofVT
import TintproofViews

/// Reads what the terminal sends: events to pass on, and answers about its colours.
struct InputReader {
  /// What the terminal last said of its background.
  private(set) var appearance: Appearance
  /// Its colours, once it has told at least the background.
  private(set) var scheme: TerminalScheme?
  private(set) var isClosed: Bool = false
  /// When an unfinished sequence is to be taken as it stands.
  private(set) var deadline: SuspendingClock.Instant?

  private let keyboard: Descriptor
  private let output: Descriptor
  private var parser: InputParser = InputParser()
  private var events: [Event] = []
  private var colors: [Input.ColorSlot: Color] = [:]
  private var openQuestions: Int = 0
  private var lastAsked: SuspendingClock.Instant = .now

  init(keyboard: Descriptor, output: Descriptor, assuming appearance: Appearance) {
    self.keyboard = keyboard
    self.output = output
    self.appearance = appearance
  }

  mutating func askForColors() {
    output.write(Sequences.askForColors)
    openQuestions += 1
    lastAsked = .now
  }

  /// Reads until the terminal has answered, or `limit` has passed since it was asked.
  mutating func awaitAnswers(within limit: Duration) {
    let end = lastAsked + limit
    while openQuestions > 0, read(waiting: end - .now), .now < end {}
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

  private mutating func adopt(background: Color) {
    appearance = Appearance(background: background)
    scheme = TerminalScheme(
      background: background,
      foreground: colors[.foreground] ?? TerminalScheme.typical(appearance).foreground,
      ansi: (0..<16).compactMap { colors[.palette($0)] })
  }

  private mutating func accept(_ inputs: [Input]) {
    deadline = parser.patience.map { .now + $0 }
    for input in inputs {
      switch input {
      case .event(let event): events.append(event)
      case .color(let color, let slot):
        colors[slot] = color
        // The background is asked for last, so the rest of the scheme has arrived.
        if slot == .background { adopt(background: color) }
      case .deviceAttributes: openQuestions = max(openQuestions - 1, 0)
      case .appearance(let reported):
        // Some terminals report the desktop's preference, which their colours need not follow.
        appearance = reported
        askForColors()
      }
    }
  }
}
