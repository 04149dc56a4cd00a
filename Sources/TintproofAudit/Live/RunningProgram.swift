import Tintproof
import TintproofSystem
import TintproofViews

/// A program on a pseudo-terminal, and the screen that it draws. Its owner must call ``end()``.
struct RunningProgram {
  private static let tickMilliseconds: Int32 = 20

  var screen: VirtualScreen
  private(set) var clock: ProgramClock = ProgramClock()
  /// How the program ended. It is nil until all of its output has been read, too.
  private(set) var ending: ProcessEnding?

  private let child: TerminalChild
  /// The length of the last key, while it is the only input that could be unread.
  private var keyLength: Int?

  init(_ plan: LiveRun.Plan, environment: ProcessEnvironment) throws(FileError) {
    child = try TerminalChild(
      plan.command, environment: environment, columns: plan.size.width, rows: plan.size.height)
    screen = VirtualScreen(size: plan.size)
    screen.palette = plan.palette
  }

  /// Whether the program has yet to read any of the last key.
  var hasUnreadKey: Bool {
    keyLength.map { !screen.replies.isEmpty || child.unreadInputCount >= $0 } ?? false
  }

  mutating func press(_ key: Keystroke) {
    let bytes = key.bytes(isApplicationMode: screen.hasApplicationCursorKeys)
    screen.replies += bytes
    keyLength = bytes.count
  }

  mutating func resize(to size: Size) throws(CaptureError) {
    try screen.resize(to: size)
    child.resize(columns: size.width, rows: size.height)
  }

  /// Passes input and output for a moment. Returns whether there was any output.
  mutating func tick() throws(CaptureError) -> Bool {
    child.type(&screen.replies)
    // Look before reading, so that output written just before the program slept or ended is read.
    let endingBefore = child.ending
    clock.tick(child.activity)
    var output = child.output(waiting: Self.tickMilliseconds)
    guard !output.isEmpty else {
      ending = endingBefore
      return false
    }
    screen.willReceiveOutput(at: clock.now / .seconds(1))
    let limit = ContinuousClock.now + .milliseconds(Self.tickMilliseconds)
    while !output.isEmpty {
      let pending = screen.replies.count
      try screen.feed(output)
      if screen.replies.count > pending { keyLength = nil }
      output = .now < limit ? child.output(waiting: 2) : []
    }
    return true
  }

  func end() {
    child.end()
  }
}

extension ProcessEnvironment {
  /// These describe the user's terminal, or make a program drop its colours.
  private static let terminalVariables: Set<String> = [
    "TMUX", "TMUX_PANE", "STY", "COLUMNS", "LINES", "COLORFGBG", "NO_COLOR", "FORCE_COLOR",
    "CLICOLOR", "CLICOLOR_FORCE", "CI", "CONTINUOUS_INTEGRATION", "TERM_PROGRAM",
    "TERM_PROGRAM_VERSION", "LC_TERMINAL", "VTE_VERSION", "KITTY_WINDOW_ID", "WT_SESSION",
  ]

  /// This environment for a program on the emulated terminal.
  var forVirtualTerminal: ProcessEnvironment {
    let kept = variables.filter { !Self.terminalVariables.contains($0.key) }
    return ProcessEnvironment(
      kept.merging(["TERM": "xterm-256color", "COLORTERM": "truecolor"]) { $1 })
  }

  /// This environment with the same language and time zone on every machine.
  var withFixedLocale: ProcessEnvironment {
    let kept = variables.filter { !$0.key.hasPrefix("LC_") && $0.key != "LANGUAGE" }
    return ProcessEnvironment(kept.merging(["LANG": "C.UTF-8", "TZ": "UTC"]) { $1 })
  }
}
