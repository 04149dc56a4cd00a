import Tintproof
import TintproofSystem
import TintproofVT
import TintproofViews

/// Runs a program on a pseudo-terminal, presses keys, and looks at each screen that settles.
struct LiveRun {
  struct Plan {
    let command: [String]
    let size: Size
    let awaitedText: String?
    let keys: [Keystroke]
    let timeout: Duration
    let palette: TerminalScheme
  }

  /// The silence after which a screen counts as settled.
  private static let quiet: Duration = .milliseconds(300)
  /// How long a screen that never stops moving is watched.
  private static let patience: Duration = .seconds(2)
  /// These describe the terminal that the audit runs in, not the one that it provides.
  private static let outerVariables: [String] = [
    "TMUX", "TMUX_PANE", "STY", "COLUMNS", "LINES", "COLORFGBG", "NO_COLOR", "TERM_PROGRAM",
  ]

  private let plan: Plan
  private let child: TerminalChild
  private let deadline: ContinuousClock.Instant
  private var screen: VirtualScreen
  private var lastActivity: ContinuousClock.Instant = .now
  /// Whether the program has ended and all its output has been read.
  private var isOver: Bool = false

  static func screen(after plan: Plan, console: Console) throws -> VirtualScreen {
    var run = try LiveRun(plan, environment: console.environment)
    defer { run.child.end() }
    try run.start()
    let unused = try run.pressKeys()
    try run.reportEnding(unusedKeys: unused, to: console)
    return run.screen
  }

  private init(_ plan: Plan, environment outer: ProcessEnvironment) throws(Failure) {
    var environment = outer
    for name in Self.outerVariables { environment.variables[name] = nil }
    environment.variables.merge(["TERM": "xterm-256color", "COLORTERM": "truecolor"]) { $1 }
    do {
      child = try TerminalChild(
        plan.command, environment: environment, columns: plan.size.width, rows: plan.size.height)
    } catch {
      throw Failure(
        "cannot run \(error)",
        help: error.isMissing ? "after --, write a program on the PATH, then its arguments" : nil)
    }
    self.plan = plan
    deadline = .now + plan.timeout
    screen = VirtualScreen(size: plan.size)
    (screen.palette, screen.awaitedText) = (plan.palette, plan.awaitedText)
  }

  private var name: String { plan.command[0].quotedForMessage }
  private var canGoOn: Bool { !isOver && .now < deadline }

  private mutating func start() throws {
    while canGoOn, screen.awaitedText != nil || isBlank {
      try exchange()
      screen.searchForAwaitedText()
    }
    if let text = screen.awaitedText {
      let last = screen.lines.last { !$0.allSatisfy(\.isWhitespace) }
      throw Failure(
        "\(name) \(isOver ? "ended" : "reached --timeout") without showing \(text.quotedForMessage)",
        help: last.map { "its last line was \($0.quotedForMessage)" } ?? "its screen was empty")
    }
    try settle()
  }

  private var isBlank: Bool {
    screen.census.entries.isEmpty && screen.lines.allSatisfy { $0.allSatisfy(\.isWhitespace) }
      // A program may draw nothing until it gets a key.
      && (plan.keys.isEmpty || lastActivity.duration(to: .now) < Self.patience)
  }

  /// Returns how many keys were left when the program ended.
  private mutating func pressKeys() throws -> Int {
    for (index, key) in plan.keys.enumerated() {
      if isOver { return plan.keys.count - index }
      guard canGoOn else {
        throw Failure(
          "--timeout was reached after \(index) of \(plan.keys.count) keys",
          help: "give it more seconds")
      }
      screen.replies += key.bytes(isApplicationMode: screen.hasApplicationCursorKeys)
      lastActivity = .now
      try settle()
    }
    return 0
  }

  private mutating func settle() throws {
    let limit = ContinuousClock.now + Self.patience
    // However long this process was kept waiting, a key that is due must still be typed.
    repeat {
      try exchange()
    } while canGoOn && .now < limit && lastActivity.duration(to: .now) < Self.quiet
    screen.look()
  }

  private mutating func exchange() throws {
    child.type(&screen.replies)
    // Asked first, so that output written just before the end is not missed.
    let hadEnded = child.ending != nil
    let output = child.output(waiting: 20)
    guard !output.isEmpty else {
      isOver = hadEnded
      return
    }
    if lastActivity.duration(to: .now) >= .seconds(Capture.pause) { screen.look() }
    try screen.feed(output)
    lastActivity = .now
  }

  private func reportEnding(unusedKeys: Int, to console: Console) throws(Failure) {
    if unusedKeys > 0 { console.warn("\(name) ended with \(String.count(unusedKeys, "key")) left") }
    switch child.ending {
    case nil, .exit(0): break
    // A shell's "cannot execute" and "not found" are readable, but not the screen that was meant.
    case .exit(let status) where status == 126 || status == 127:
      throw Failure("\(name) could not start its program (status \(status))")
    case .exit(let status): console.warn("\(name) ended with status \(status)")
    case .signal(let number): console.warn("\(name) was ended by signal \(number)")
    }
  }
}
