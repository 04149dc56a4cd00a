import Tintproof
import TintproofRender
import TintproofViews

/// Runs a program that uses `runInline` or a `Prompter`, with no real terminal, for tests.
///
/// ```swift
/// let terminal = TestTerminal()
/// let run = terminal.start { try await Prompter().text("Branch") }
/// try await terminal.type("main\n")
/// print(try await run.value, terminal.scrollback)
/// ```
///
/// As on a ``TestScreen``, the views' clock moves only when the test advances it. Whatever waits
/// has a time limit, and fails with the terminal's text.
@MainActor
public final class TestTerminal {
  /// What kind of terminal the program finds. Run a test in each mode to check that the program
  /// also works with a screen reader and in a CI job.
  public struct Mode: Hashable, Sendable {
    private let name: String

    /// One with a live region and keys.
    public static let interactive: Mode = Mode(name: "interactive")
    /// One whose user has asked for plain lines, as `TINTPROOF_PLAIN=1` does.
    public static let lineByLine: Mode = Mode(name: "lineByLine")
    /// None, as in a CI job.
    public static let noTerminal: Mode = Mode(name: "noTerminal")
  }

  /// The end of a long text is what explains a failure.
  private static let linesInFailure: Int = 30

  private let device: SimulatedTerminal
  private let timeout: Duration
  /// Set while a program runs.
  private var program: (task: AnyHashable, cancel: @Sendable () -> Void)?
  /// What the last program threw.
  private var programError: (any Error)?

  /// Creates a terminal with nothing on it.
  ///
  /// - Parameters:
  ///   - size: The size of the window.
  ///   - background: The colour that it reports, or `nil` for a terminal that does not answer.
  ///   - mode: What kind of terminal it is.
  ///   - timeout: How long any one wait may take, in real time.
  public init(
    size: Size = Size(width: 80, height: 24), background: Color? = .white,
    mode: Mode = .interactive, timeout: Duration = .seconds(30)
  ) {
    var display = Display(size: size.clamped(to: Frame.sizeLimit))
    if let background {
      display.appearance = Appearance(background: background)
      display.scheme = .typical(display.appearance)
      display.scheme?.background = background
    }
    device = SimulatedTerminal(display: display, mode: mode)
    self.timeout = timeout
  }

  isolated deinit { program?.cancel() }

  /// Starts `program`, whose inline apps, prompts and `printOnce` calls then use this terminal.
  /// Swift's own `print` does not. It is cancelled if it outlives the terminal.
  @discardableResult
  public func start<Value: Sendable>(_ program: @escaping @MainActor () async throws -> Value)
    -> TestRun<Value>
  {
    guard !isRunning else {
      let failure = failure("Another program is still running. Await its value first.")
      return TestRun(terminal: self, task: Task { throw failure })
    }
    device.startProgram()
    programError = nil
    let task: Task<Value, any Error> = device.capturing {
      Task { [weak self] in
        defer { self?.program = nil }
        do {
          return try await program()
        } catch {
          self?.programError = error
          throw error
        }
      }
    }
    self.program = (task, { task.cancel() })
    return TestRun(terminal: self, task: task)
  }

  // MARK: Reading the terminal

  /// The lines that have been printed, without spaces at their ends.
  public var scrollback: [String] {
    device.update()
    return device.scrollback.lines
  }

  /// The text of the live region, or else the question that waits for a line. It is empty if there
  /// is neither.
  public var liveText: String {
    device.update()
    return device.region?.text ?? device.openLine
  }

  /// The scrollback, and then the live text.
  public var text: String { scrollback.map { $0 + "\n" }.joined() + liveText }

  /// The scrollback and the live region with their styles, for a snapshot. It has the last 500 rows.
  public var frame: Frame {
    Frame(
      stacking: pages, width: device.width, depth: pages.last?.depth ?? device.display.depth,
      appearance: device.display.appearance)
  }

  /// Every control of the live region, in drawing order.
  public var controls: [DrawnControl] {
    device.update()
    return device.controls
  }

  /// The control that has the focus.
  public var focused: DrawnControl? { controls.first(where: \.isFocused) }

  /// Whether the program has started and not yet ended.
  public var isRunning: Bool { program != nil }

  /// Whether a Ctrl-C that no view used has ended the program. It then throws `CancellationError`.
  public var wasInterrupted: Bool { device.wasInterrupted }

  /// What the program last copied.
  public var clipboard: String? {
    device.update()
    return device.clipboard
  }

  /// The title that the running app gives the window.
  public var windowTitle: String? {
    device.update()
    return device.windowTitle
  }

  /// What takes the place of the editor and of other programs.
  public var handOff: HandOffStandIn { device.handOff }

  /// Checks that every cell of the scrollback and the live region is readable on this terminal's
  /// background, at the level of the program's theme.
  public func assertReadable() throws(TestFailure) {
    for page in pages {
      do {
        let shown = device.display.scheme.map(page.shown) ?? page
        try shown.assertReadable(level: device.store?.theme.level ?? .aa)
      } catch {
        throw TestFailure("\(error)\nThat is in:\n\(page.text)")
      }
    }
  }

  private var pages: [Frame] {
    device.update()
    let openLine = device.openLine
    let live = device.region ?? (openLine.isEmpty ? nil : Frame(plainLine: openLine))
    return device.scrollback.pages + [live].compactMap(\.self)
  }

  // MARK: Sending input

  /// Delivers any event, as soon as the program takes input.
  ///
  /// - Throws: A failure if the program ends first, or if a terminal would not deliver the event.
  public func send(_ event: Event) async throws {
    guard device.isInteractive else { throw failure("There is no terminal to send input from.") }
    try await wait("for the program to take input") { device.takesInput }
    try device.deliver(event)
  }

  /// Presses keys, one after another. If one ends a prompt, the next goes to the next prompt.
  public func press(_ keys: Key...) async throws {
    for key in keys { try await send(.key(key)) }
  }

  /// Types text, one character at a time. `\n` is Enter and `\t` is Tab.
  public func type(_ text: String) async throws {
    for character in text { try await press(Key(typing: character)) }
  }

  /// Pastes text.
  public func paste(_ text: String) async throws { try await send(.paste(text)) }

  /// Changes the size of the window. Lines that were printed before keep their length.
  public func resize(to size: Size) {
    device.changeDisplay { $0.size = size.clamped(to: Frame.sizeLimit) }
  }

  /// Takes the keyboard focus from the window, or gives it back.
  public func setWindowFocus(_ isFocused: Bool) {
    device.changeDisplay { $0.isWindowFocused = isFocused }
  }

  /// Moves the running app's clock on, and draws each frame that is due in that time.
  public func advance(by duration: Duration) { device.advance(by: duration) }

  // MARK: Waiting

  /// Lets the program run until the scrollback or the live region shows `text`.
  public func wait(for text: String) async throws {
    try await wait("for \(text.debugDescription)") { self.text.contains(text) }
  }

  /// Lets the program run until `condition` holds.
  public func wait(until condition: () -> Bool) async throws {
    try await wait("for the condition", until: condition)
  }

  /// Fails at once if the program has ended, since nothing more can happen.
  private func wait(_ goal: String, until condition: () -> Bool) async throws {
    let isMet = try await poll(timeout: timeout) {
      device.update()
      if condition() { return true }
      guard !isRunning else { return false }
      let ending = programError.map { "the program threw \"\($0)\"" } ?? "no program is running"
      throw failure("The test is waiting \(goal), but \(ending).")
    }
    if !isMet { throw failure("The test waited \(timeout) \(goal).") }
  }

  func waitForEnd(of task: Task<some Any, any Error>) async throws {
    do {
      try await wait("for the program to end") { program?.task != AnyHashable(task) }
    } catch {
      task.cancel()
      throw error
    }
  }

  private func failure(_ problem: String) -> TestFailure {
    let lines = text.split(separator: "\n", omittingEmptySubsequences: false)
    let shown = lines.suffix(Self.linesInFailure).joined(separator: "\n")
    return TestFailure(
      problem + (shown.isEmpty ? " The terminal is empty." : " The terminal shows:\n" + shown))
  }
}

extension Frame {
  /// The frame with a terminal's own colours filled in, wherever they meet one that the app chose.
  fileprivate func shown(on scheme: TerminalScheme) -> Frame {
    var shown = self
    for (index, style) in styles.enumerated() {
      if style.background == .terminalDefault, style.foreground.known != nil {
        shown.styles[index].background = .rgb(scheme.background)
      }
      if style.foreground == .terminalDefault, style.background.known != nil {
        shown.styles[index].foreground = .rgb(scheme.foreground)
      }
    }
    return shown
  }
}
