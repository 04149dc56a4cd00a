internal import CNcurses
import Tintproof
import TintproofLibc
import TintproofSystem
import TintproofViews

/// The terminal on standard output: what it can do, and a way to run views on it.
package struct Terminal: Sendable {
  let environment: ProcessEnvironment

  package init(environment: ProcessEnvironment = .current) {
    self.environment = environment
  }

  /// Whether an app in this process has taken the terminal over.
  @MainActor package static var isInUse: Bool { Device.isOpen }

  /// The size of the window, or `nil` when standard output is not a terminal.
  package var size: Size? {
    Stream.standardOutput.isTerminal ? size(of: STDOUT_FILENO) : nil
  }

  /// Whether the locale says that the terminal reads UTF-8, even if that locale is not installed.
  package var supportsUnicode: Bool {
    guard let name = environment["LC_ALL"] ?? environment["LC_CTYPE"] ?? environment["LANG"] else {
      return false
    }
    let codeset = name.lowercased().prefix { $0 != "@" }.split(separator: ".").last
    return codeset == "utf-8" || codeset == "utf8" || CharacterLocale.isUTF8(name)
  }

  /// The background that `COLORFGBG` describes, or else light. For a terminal that does not
  /// report it.
  package var assumedAppearance: Appearance {
    let index = environment["COLORFGBG"]?.split(separator: ";").last.flatMap { UInt8($0) }
    guard let index else { return .light }
    // Of the first 16, only the two whites and the bright hues are light in most palettes.
    if index < 16 { return index == 7 || index > 8 ? .light : .dark }
    return Appearance(background: Color(xtermIndex: index))
  }

  /// Shows `source` until it asks to quit or the task is cancelled.
  ///
  /// The terminal is restored however the program ends. A Ctrl-C that no view uses ends
  /// the process by SIGINT, as a shell expects.
  ///
  /// - Parameters:
  ///   - source: What to show.
  ///   - depth: The depth to draw at, or `nil` to detect it.
  ///   - presenter: How to show the frames, or `nil` for the full screen.
  /// - Throws: An error that says why this terminal cannot be used, or that it was closed.
  @MainActor
  package func run(
    _ source: some FrameSource, depth: ColorDepth? = nil, presenter: (any Presenter.Type)? = nil
  ) async throws(TerminalError) {
    let presenter = presenter ?? FullScreenPresenter.self
    try await run(source, in: Session(terminal: self, depth: depth) { presenter.init(type: $0) })
  }

  /// Shows `source` in a live region under the cursor, and erases the region at the end. In all
  /// else it is like ``run(_:depth:presenter:)``.
  @MainActor
  package func runInline(
    _ source: some FrameSource, depth: ColorDepth? = nil, usesMouse: Bool = false
  )
    async throws(TerminalError)
  {
    let session = try Session(terminal: self, depth: depth) {
      InlinePresenter(type: $0, environment: environment, usesMouse: usesMouse)
    }
    try await run(source, in: session)
  }

  @MainActor
  private func run(_ source: some FrameSource, in session: Session) async throws(TerminalError) {
    switch await EventLoop(source: source, session: session).run() {
    case .quit: break
    case .interrupted: Signals.raiseHere(SIGINT)
    case .closed: throw .closed
    }
  }

  /// A serial line reports no size, and then the environment is the next best guess.
  func size(of descriptor: Int32) -> Size {
    func length(_ reported: UInt16, _ variable: String, _ fallback: Int) -> Int {
      let lengths = [reported, environment[variable].flatMap { UInt16($0) } ?? 0]
      return lengths.first { $0 > 0 }.map(Int.init) ?? fallback
    }
    let window = tp_window_size(descriptor)
    return Size(
      width: length(window.ws_col, "COLUMNS", 80), height: length(window.ws_row, "LINES", 24))
  }
}

/// Why a program cannot use the terminal.
package enum TerminalError: Error, Hashable, Sendable, CustomStringConvertible {
  case outputIsNotATerminal
  case noKeyboard
  /// `TERM` is not set, or names a terminal without ANSI cursor movement.
  case unsupported(name: String?)
  case alreadyRunning
  case cannotStart
  case closed

  package var description: String {
    switch self {
    case .outputIsNotATerminal:
      "standard output is not a terminal; run this in one, without a pipe or redirection "
        + "(over ssh or docker, pass -t)"
    case .noKeyboard:
      "standard input is not a terminal and /dev/tty cannot be opened, so no keys can be read; "
        + "run this without redirecting its input"
    case .unsupported(let name):
      (name.map { "TERM is \($0.quotedForMessage), which cannot show a full screen" }
        ?? "TERM is not set") + "; set it to your terminal's type, such as TERM=xterm-256color"
    case .alreadyRunning: "the terminal is in use by another app in this process; quit that first"
    case .cannotStart: "the terminal could not be opened; check the limit on open files"
    case .closed: "the terminal was closed"
    }
  }
}
