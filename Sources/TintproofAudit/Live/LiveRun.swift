import Tintproof
import TintproofSystem
import TintproofViews

/// Takes the steps of a script in a running program, and keeps each screen once it stops changing.
package struct LiveRun {
  package struct Plan {
    let command: [String]
    let size: Size
    package let script: Script
    /// In real time. If it is nil, the limit depends on the script and stretches with the load.
    let timeout: Duration?
    package let palette: TerminalScheme
    /// What to hide in snapshots. If it is nil, no snapshots are taken.
    package var snapshotMask: Mask?
    /// Whether a program that gets no keys may exit with 1, as `grep` and `diff` do to answer.
    package var allowsStatusOne: Bool = true
    /// The most cells in all the screens that are kept.
    package var cellLimit: Int = 5_000_000

    package init(
      command: [String], size: Size, script: Script, timeout: Duration?, palette: TerminalScheme
    ) {
      self.command = command
      self.size = size
      self.script = script
      self.timeout = timeout
      self.palette = palette
    }
  }

  package struct Outcome {
    package var screen: VirtualScreen
    /// How the program ended, or nil if it was still running after the last step.
    package var ending: ProcessEnding?
    /// The screen at the start and after each step.
    package var screens: [SettledScreen] = []
    /// One for each snapshot step that was reached. A script with none gives its last screen.
    package var snapshots: [Frame] = []
    package var problems: [RunProblem] = []

    package var findings: [Finding] { problems.map(\.finding) }

    /// The first screen that settled after an entry of the tally appeared.
    package func settledScreen(forEntryAt index: Int) -> SettledScreen? {
      screens.first { $0.newEntries.contains(index) }
    }
  }

  // These times are on the program's clock.
  private static let quietTime: Duration = .milliseconds(300)
  /// Longer than a phase of a blinking cursor, which is 0.5 to 0.6 s in common toolkits.
  private static let snapshotQuietTime: Duration = .milliseconds(700)
  /// The longest wait for a screen that keeps changing, unless it is for a snapshot.
  private static let settleLimit: Duration = .seconds(2)

  private let plan: Plan
  private let startTime: ContinuousClock.Instant = .now
  private var program: RunningProgram
  private var screens: [SettledScreen] = []
  private var snapshots: [Frame] = []
  private var problems: [RunProblem] = []
  /// The step being taken, or the last one.
  private var step: Script.Step?
  /// The last step that gave the program something to do.
  private var cause: String?
  private var keysPressed: Int = 0
  private var isEndingExpected: Bool = false

  /// Carries out the plan as far as it can, and then stops the program.
  ///
  /// - Throws: If the program's output is over a limit.
  package static func run(_ plan: Plan, environment: ProcessEnvironment) throws -> Outcome {
    // Snapshots and script files are shared between machines, so they must not depend on a locale.
    let isShared = plan.snapshotMask != nil || plan.script.steps.first?.location != nil
    let inner = (isShared ? environment.withFixedLocale : environment).forVirtualTerminal
    var run: LiveRun
    do throws(FileError) {
      run = LiveRun(plan: plan, program: try RunningProgram(plan, environment: inner))
    } catch {
      let help = error.isMissing ? "after --, write a program on the PATH, then its arguments" : nil
      let problem = RunProblem(
        kind: .unfinished, message: "cannot run \(error)", help: help, location: nil)
      return Outcome(screen: VirtualScreen(size: plan.size), problems: [problem])
    }
    defer { run.program.end() }
    do {
      try run.takeSteps()
    } catch let problem as RunProblem {
      run.problems.append(problem)
      run.keepScreen()
    }
    try run.program.screen.checkLimits()
    return Outcome(
      screen: run.program.screen, ending: run.program.ending, screens: run.screens,
      snapshots: run.snapshots, problems: run.problems)
  }

  private init(plan: Plan, program: RunningProgram) {
    self.plan = plan
    self.program = program
  }

  // MARK: Steps

  private mutating func takeSteps() throws {
    let steps = plan.script.steps
    if case .wait? = steps.first?.action {} else { try waitForFirstScreen() }
    for (index, next) in steps.enumerated() {
      step = next
      try take(next, isWaitNext: steps.dropFirst(index + 1).first?.action.isWait == true)
    }
    let wantsLastScreen = plan.snapshotMask != nil && plan.script.snapshotNames.isEmpty
    if wantsLastScreen { try takeSnapshot() }
    try checkEnding()
    if program.screen.tally.entries.isEmpty, frame.isBlank { throw noText }
  }

  private mutating func take(_ step: Script.Step, isWaitNext: Bool) throws {
    switch step.action {
    case .press(let key):
      try press(key)
      cause = step.text
    case .resize(let size):
      if let ending = program.ending { throw death("\(ending.phrase) before it was resized") }
      try program.resize(to: size)
      cause = step.text
    case .wait(let text):
      program.screen.awaitedText = text
      try wait("without showing \(text.quotedForMessage)") {
        $0.screen.searchForAwaitedText()
        return $0.screen.awaitedText == nil
      }
    case .waitUntilGone(let text):
      try wait("while still showing \(text.quotedForMessage)") {
        !$0.screen.isSynchronizing && !$0.screen.lines.contains { $0.contains(text) }
      }
    case .expectExit(let status):
      try waitForExit(status: status)
    case .snapshot:
      if plan.snapshotMask != nil { try takeSnapshot() }
      return
    }
    try settle(allowsMovement: isWaitNext)
  }

  private mutating func waitForFirstScreen() throws {
    // A program may draw nothing until it gets a key.
    let hasKeys = plan.script.steps.contains(where: \.action.isKey)
    while program.ending == nil, program.screen.tally.entries.isEmpty, frame.isBlank,
      !hasKeys || program.clock.idleTime < Self.settleLimit
    {
      if isOutOfTime { throw noText }
      _ = try program.tick()
    }
    try settle(allowsMovement: plan.script.steps.first?.action.isWait == true)
  }

  private mutating func press(_ key: Keystroke) throws {
    let count = plan.script.steps.count(where: \.action.isKey)
    let which = count == 1 ? "its key" : "key \(keysPressed + 1) of \(count)"
    if program.ending == nil {
      program.press(key)
      repeat {
        if isOutOfTime { throw timeout("before it read \(which)") }
        _ = try program.tick()
      } while program.ending == nil && program.hasUnreadKey
      guard program.hasUnreadKey else {
        keysPressed += 1
        return
      }
    }
    let ending = program.ending?.phrase ?? "ended"
    throw death("died before \(keysPressed == 0 ? "its keys" : which): it \(ending)")
  }

  private mutating func wait(_ failure: String, until isDone: (inout RunningProgram) -> Bool) throws
  {
    while !isDone(&program) {
      if let ending = program.ending {
        throw problem(.unfinished, "\(ending.phrase) \(failure)", help: lastLine)
      }
      if isOutOfTime { throw problem(.unfinished, "reached --timeout \(failure)", help: lastLine) }
      _ = try program.tick()
    }
  }

  private mutating func waitForExit(status: Int32) throws {
    try wait("without exiting") { $0.ending != nil }
    if let ending = program.ending, ending.shellStatus != status {
      throw death("\(ending.phrase), but status \(status) was expected")
    }
    isEndingExpected = true
  }

  private func checkEnding() throws(RunProblem) {
    guard let ending = program.ending, ending != .exit(0), !isEndingExpected else { return }
    if ending == .exit(1), keysPressed == 0, plan.allowsStatusOne { return }
    throw death(
      ending.phrase + (keysPressed > 0 ? " after its last key" : ""),
      advice:
        "if that is right, use a --script that ends with \"expect-exit \(ending.shellStatus)\""
    )
  }

  // MARK: Settling

  private var frame: Frame { program.screen.frame(appearance: plan.palette.appearance) }
  private var maskedFrame: Frame { plan.snapshotMask?.applied(to: frame) ?? frame }

  private var isOutOfTime: Bool {
    if let timeout = plan.timeout { return startTime.duration(to: .now) >= timeout }
    return program.clock.now >= .seconds(10 + 2 * plan.script.steps.count)
  }

  private mutating func settle(allowsMovement: Bool) throws {
    let limit = program.clock.now + Self.settleLimit
    let isAtRest = try restingFrame(quietTime: Self.quietTime, limit: limit) != nil
    // Without keys, a short --timeout is just how long to watch a screen that always moves.
    if !isAtRest, isOutOfTime, cause != nil { throw timeout("before its screen settled") }
    // A snapshot has a longer wait of its own, and does not depend on the screens before it.
    if !isAtRest, !allowsMovement, plan.snapshotMask == nil, problems.isEmpty {
      problems.append(
        problem(
          .unsettled, "did not settle, so only some states of its screen were checked",
          help: "turn its animations off, or wait for them to end with a --script"))
    }
    keepScreen()
    try checkMemory()
  }

  private mutating func takeSnapshot() throws {
    guard let frame = try restingFrame(quietTime: Self.snapshotQuietTime, limit: nil) else {
      throw problem(
        .unsettled, "reached --timeout before its screen settled",
        help: "hide clocks and spinners with --mask, or wait for text that comes after them")
    }
    guard !frame.isBlank else {
      try checkEnding()
      throw noText
    }
    guard plan.snapshotMask?.leftNoText(in: frame) != true else {
      throw problem(
        .unfinished, "shows no text that --mask does not hide", help: "use a narrower pattern")
    }
    snapshots.append(frame)
    try checkMemory()
  }

  /// Returns nil if the screen is still changing at `limit`, or when the run is out of time.
  private mutating func restingFrame(quietTime: Duration, limit: Duration?) throws -> Frame? {
    var stillness = Stillness(maskedFrame, clock: program.clock, quietTime: quietTime)
    while program.ending == nil {
      guard !isOutOfTime, limit.map({ program.clock.now < $0 }) ?? true else { return nil }
      let hadOutput = try program.tick()
      guard !program.screen.isSynchronizing else { continue }
      if hadOutput { stillness.observe(maskedFrame, clock: program.clock) }
      if let frame = stillness.restingFrame(at: program.clock) { return frame }
    }
    return maskedFrame
  }

  private mutating func keepScreen() {
    program.screen.scan()
    let first = screens.last?.newEntries.upperBound ?? 0
    let entries = first..<program.screen.tally.entries.count
    let frame = frame
    // A wait often ends on the screen that its key had already led to.
    if entries.isEmpty, let last = screens.last, last.cause == cause, last.frame.looks(like: frame)
    {
      return
    }
    screens.append(SettledScreen(cause: cause, frame: frame, newEntries: entries))
  }

  private func checkMemory() throws(CaptureError) {
    let cells = (screens.map(\.frame) + snapshots).reduce(0) { $0 + $1.cells.count }
    guard cells > plan.cellLimit else { return }
    throw CaptureError(
      "its screens have more than the limit of \(plan.cellLimit.withCommas) cells in all",
      help: "use fewer steps or a smaller --size")
  }

  // MARK: Problems

  private var lastLine: String {
    let last = program.screen.lines.last { !$0.allSatisfy(\.isWhitespace) }
    return last.map { "its last line was \($0.quotedForMessage)" } ?? "its screen was empty"
  }

  private var noText: RunProblem {
    RunProblem(
      kind: .unfinished, message: "there is nothing to check: \(plan.command[0]) shows no text",
      help: program.ending == nil
        ? "if it is slow to start, raise --timeout"
        : cause.map { _ in "a program may clear its screen when it quits, so leave that key out" },
      location: step?.location)
  }

  private func timeout(_ when: String) -> RunProblem {
    problem(.unfinished, "reached --timeout \(when)", help: "give it more seconds")
  }

  private func death(_ text: String, advice: String? = nil) -> RunProblem {
    // The screen shows a shell's "cannot execute" or "not found" message, and not the program.
    if case .exit(let status)? = program.ending, status == 126 || status == 127 {
      return problem(.unfinished, "could not start its program (status \(status))", help: lastLine)
    }
    return problem(.died, text, help: lastLine + (advice.map { "; \($0)" } ?? ""))
  }

  private func problem(_ kind: RunProblem.Kind, _ text: String, help: String) -> RunProblem {
    RunProblem(
      kind: kind, message: "\(plan.command[0].quotedForMessage) \(text)", help: help,
      location: step?.location)
  }
}
