import Tintproof
import TintproofSystem
import TintproofViews

/// Runs a program on a pseudo-terminal, presses keys, and scans each screen once it stops changing.
package struct LiveRun {
  package struct Plan {
    let command: [String]
    let size: Size
    let awaitedText: String?
    let keys: [Keystroke]
    let timeout: Duration
    let palette: TerminalScheme

    package init(
      command: [String], size: Size, awaitedText: String?, keys: [Keystroke], timeout: Duration,
      palette: TerminalScheme
    ) {
      self.command = command
      self.size = size
      self.awaitedText = awaitedText
      self.keys = keys
      self.timeout = timeout
      self.palette = palette
    }
  }

  package struct Outcome {
    package let screen: VirtualScreen
    /// How the program ended, or nil if it was still running after the last key.
    package let ending: ProcessEnding?
    /// How many keys were not pressed, because the program had ended.
    package let unusedKeys: Int
    /// The screen at the start and after each step.
    package let screens: [SettledScreen]

    /// The first screen that settled after an entry of the tally appeared.
    package func settledScreen(forEntryAt index: Int) -> SettledScreen? {
      screens.first { $0.newEntries.contains(index) }
    }
  }

  /// A screen counts as complete after this long without output.
  private static let idleTime: Duration = .milliseconds(300)
  /// The longest wait for a screen that keeps changing.
  private static let settleTimeout: Duration = .seconds(2)
  /// These are removed, because they describe the user's terminal and not the pseudo-terminal.
  private static let outerVariables: [String] = [
    "TMUX", "TMUX_PANE", "STY", "COLUMNS", "LINES", "COLORFGBG", "NO_COLOR", "TERM_PROGRAM",
  ]

  private let plan: Plan
  private let child: TerminalChild
  private let deadline: ContinuousClock.Instant
  private var screen: VirtualScreen
  private var screens: [SettledScreen] = []
  private var lastActivity: ContinuousClock.Instant = .now
  /// Whether the program has ended and all its output has been read.
  private var isFinished: Bool = false

  /// Carries out the plan, and then stops the program.
  ///
  /// - Throws: ``AuditError`` if the plan cannot be carried out, or ``CaptureError`` if the output
  ///   is over a limit.
  package static func run(_ plan: Plan, environment: ProcessEnvironment) throws -> Outcome {
    var run = try LiveRun(plan, environment: environment)
    defer { run.child.end() }
    try run.start()
    let unused = try run.pressKeys()
    return Outcome(
      screen: run.screen, ending: run.child.ending, unusedKeys: unused, screens: run.screens)
  }

  private init(_ plan: Plan, environment outer: ProcessEnvironment) throws(AuditError) {
    var environment = outer
    for name in Self.outerVariables { environment.variables[name] = nil }
    environment.variables.merge(["TERM": "xterm-256color", "COLORTERM": "truecolor"]) { $1 }
    do {
      child = try TerminalChild(
        plan.command, environment: environment, columns: plan.size.width, rows: plan.size.height)
    } catch {
      throw AuditError(
        "cannot run \(error)",
        help: error.isMissing ? "after --, write a program on the PATH, then its arguments" : nil)
    }
    self.plan = plan
    deadline = .now + plan.timeout
    screen = VirtualScreen(size: plan.size)
    screen.palette = plan.palette
    screen.awaitedText = plan.awaitedText
  }

  private var name: String { plan.command[0].quotedForMessage }
  private var canContinue: Bool { !isFinished && .now < deadline }

  private mutating func start() throws {
    while canContinue, screen.awaitedText != nil || isBlank {
      try transferBytes()
      screen.searchForAwaitedText()
    }
    if let text = screen.awaitedText {
      let last = screen.lines.last { !$0.allSatisfy(\.isWhitespace) }
      throw AuditError(
        "\(name) \(isFinished ? "ended" : "reached --timeout") without showing \(text.quotedForMessage)",
        help: last.map { "its last line was \($0.quotedForMessage)" } ?? "its screen was empty")
    }
    try settle(after: nil)
  }

  private var isBlank: Bool {
    screen.tally.entries.isEmpty && screen.lines.allSatisfy { $0.allSatisfy(\.isWhitespace) }
      // A program may draw nothing until it gets a key.
      && (plan.keys.isEmpty || lastActivity.duration(to: .now) < Self.settleTimeout)
  }

  /// Returns how many keys were left when the program ended.
  private mutating func pressKeys() throws -> Int {
    for (index, key) in plan.keys.enumerated() {
      if isFinished { return plan.keys.count - index }
      guard canContinue else {
        throw AuditError(
          "--timeout was reached after \(index) of \(plan.keys.count) keys",
          help: "give it more seconds")
      }
      screen.replies += key.bytes(isApplicationMode: screen.hasApplicationCursorKeys)
      lastActivity = .now
      try settle(after: key.word)
    }
    return 0
  }

  private mutating func settle(after cause: String?) throws {
    let limit = ContinuousClock.now + Self.settleTimeout
    // Run at least once, so that a pending key is sent even if this process was delayed.
    repeat {
      try transferBytes()
    } while canContinue && .now < limit && lastActivity.duration(to: .now) < Self.idleTime
    screen.scan()
    let first = screens.last?.newEntries.upperBound ?? 0
    screens.append(
      SettledScreen(
        cause: cause, frame: screen.frame(appearance: plan.palette.appearance),
        newEntries: first..<screen.tally.entries.count))
  }

  private mutating func transferBytes() throws {
    child.type(&screen.replies)
    // Check this before reading, so that output written just before the exit is not missed.
    let hadEnded = child.ending != nil
    let output = child.output(waiting: 20)
    guard !output.isEmpty else {
      isFinished = hadEnded
      return
    }
    if lastActivity.duration(to: .now) >= .seconds(Capture.minimumDisplayTime) { screen.scan() }
    try screen.feed(output)
    lastActivity = .now
  }
}
