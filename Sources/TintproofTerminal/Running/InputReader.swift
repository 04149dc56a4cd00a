import Tintproof
import TintproofLibc
import TintproofVT
import TintproofViews

/// Reads what the terminal sends: events to pass on, and replies about its colours and keys.
final class InputReader {
  /// What the terminal has said about itself.
  struct Replies {
    /// Whether its background is light or dark, as last reported.
    var appearance: Appearance
    /// Its colours, once it has reported at least the background.
    var scheme: TerminalScheme?
    /// The best protocol that it has said is on.
    var keyProtocol: KeyProtocol = .legacy
    var hasAnswered: Bool = false
  }

  /// Queries of the cursor stop at this many, so that a terminal that ignores them costs no memory.
  private static let cursorQueryLimit: Int = 256
  private static let echoTimeout: Duration = .seconds(1)

  private(set) var replies: Replies
  private(set) var isWindowFocused: Bool = true
  private(set) var isClosed: Bool = false
  /// When to stop waiting for the rest of an unfinished sequence.
  private(set) var deadline: SuspendingClock.Instant?

  private let keyboard: Descriptor
  private let output: Descriptor
  private var parser: InputParser = InputParser()
  private var events: ArraySlice<Event> = []
  /// Whether it reads a byte at a time, which leaves the keys after an app's last one for whoever
  /// reads next.
  private var readsSparingly: Bool = false
  /// For each unanswered query of the cursor, its row in the live region at the time.
  private var cursorQueries: [Int] = []
  private var cursorColumn: Int?
  /// The row of the screen that mouse positions are counted from.
  private var regionTop: Int = 0
  private var colors: [Input.ColorSlot: Color] = [:]
  private var pendingQueries: Int = 0
  private var lastQuery: SuspendingClock.Instant = .now

  init(keyboard: Descriptor, output: Descriptor, assuming appearance: Appearance) {
    self.keyboard = keyboard
    self.output = output
    replies = Replies(appearance: appearance)
  }

  var hasEvents: Bool { !events.isEmpty }
  var isAwaitingReplies: Bool { pendingQueries > 0 }

  /// Carries on from an earlier inline run, and leaves unread what a later one may need.
  func resume(replies: Replies?, typeahead: [Event]) {
    self.replies = replies ?? self.replies
    events = typeahead[...]
    readsSparingly = true
  }

  func queryColors() {
    ask(Sequences.colorQuery)
  }

  /// Asks where the cursor is, which also tells where the live region starts.
  func queryCursor(rowInRegion row: Int, andColors: Bool = false) {
    guard cursorQueries.count < Self.cursorQueryLimit else { return }
    cursorQueries.append(row)
    cursorColumn = nil
    ask(Sequences.cursorQuery + (andColors ? Sequences.colorQuery : Sequences.attributesQuery))
  }

  /// The column in the reply to the last query of the cursor, if that has arrived.
  func takeCursorColumn() -> Int? { cursorColumn.take() }

  /// Waits until the terminal has acted on all that was written, and returns whether it has.
  func waitUntilOutputIsRead() -> Bool {
    ask(Sequences.attributesQuery)
    waitForReplies(timeout: Self.echoTimeout)
    return !isAwaitingReplies
  }

  /// Writes queries that end with the one for DA1.
  private func ask(_ queries: String) {
    output.write(queries)
    pendingQueries += 1
    lastQuery = .now
  }

  /// Forgets the last report of focus, which goes stale while the terminal is not sending them.
  func assumeWindowFocus() {
    isWindowFocused = true
  }

  /// Reads until the terminal has answered, or `timeout` has passed since it was asked.
  func waitForReplies(timeout: Duration) {
    let end = lastQuery + timeout
    while pendingQueries > 0, read(waiting: end - .now), .now < end {}
  }

  /// Reads once, and returns whether there was anything.
  func read(waiting wait: Duration = .zero) -> Bool {
    guard !isClosed, keyboard.isReady(for: POLLIN, within: Int32(wait.wholeMilliseconds)) else {
      if let deadline, deadline <= .now { accept(parser.flush()) }
      return false
    }
    guard
      let bytes = readsSparingly && !parser.isPasting ? keyboard.read(limit: 1) : keyboard.read()
    else {
      isClosed = true
      return false
    }
    parser.expectsCursorReport = !cursorQueries.isEmpty
    accept(parser.feed(bytes))
    return true
  }

  func nextEvent() -> Event? {
    defer { if events.isEmpty { events = [] } }
    return events.popFirst()
  }

  private func updateScheme(background: Color) {
    replies.appearance = Appearance(background: background)
    replies.scheme = TerminalScheme(
      background: background,
      foreground: colors[.foreground] ?? TerminalScheme.typical(replies.appearance).foreground,
      ansi: (0..<16).compactMap { colors[.palette($0)] })
  }

  private func accept(_ inputs: [Input]) {
    deadline = parser.timeout.map { .now + $0 }
    for input in inputs {
      switch input {
      case .event(.mouse(var mouse)):
        mouse.position.y -= regionTop
        events.append(.mouse(mouse))
      case .event(let event): events.append(event)
      case .color(let color, let slot):
        colors[slot] = color
        // The background is asked for last, so the rest of the scheme has arrived.
        if slot == .background { updateScheme(background: color) }
      case .keyProtocol(let reported):
        if replies.keyProtocol != .kitty { replies.keyProtocol = reported }
      case .windowFocus(let isFocused): isWindowFocused = isFocused
      case .cursor(let place):
        regionTop = place.y - (cursorQueries.isEmpty ? 0 : cursorQueries.removeFirst())
        cursorColumn = cursorQueries.isEmpty ? place.x : nil
      case .deviceAttributes:
        replies.hasAnswered = true
        pendingQueries = max(pendingQueries - 1, 0)
        if pendingQueries == 0 { cursorQueries = [] }
      case .appearance(let reported):
        // Some terminals report the desktop's preference, which their colours need not follow.
        replies.appearance = reported
        queryColors()
      }
    }
  }
}
