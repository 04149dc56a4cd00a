internal import CNcurses
import Tintproof
import TintproofLibc
import TintproofSystem
import TintproofViews

/// The terminal on standard output: what it can do, and a way to run views on the whole of it.
package struct Terminal: Sendable {
  let environment: ProcessEnvironment

  package init(environment: ProcessEnvironment = .current) {
    self.environment = environment
  }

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

  /// The background that `COLORFGBG` describes, or else light: for a terminal that does not say.
  package var assumedAppearance: Appearance {
    let index = environment["COLORFGBG"]?.split(separator: ";").last.flatMap { UInt8($0) }
    guard let index else { return .light }
    // Of the first 16, only the two whites and the bright hues are light in most palettes.
    if index < 16 { return index == 7 || index > 8 ? .light : .dark }
    return Appearance(background: Color(xtermIndex: index))
  }

  /// Shows `source` on the whole terminal until it asks to quit or the task is cancelled.
  ///
  /// The terminal is put back as it was however the program ends. A Ctrl-C that no view uses ends
  /// the process by SIGINT, as a shell expects.
  ///
  /// - Parameters:
  ///   - source: What to show.
  ///   - depth: The depth to draw at, or `nil` to detect it.
  /// - Throws: An error that says why this terminal cannot be used, or that it was closed.
  @MainActor
  package func run(_ source: some FrameSource, depth: ColorDepth? = nil) async throws(TerminalError)
  {
    let ending = await (try EventLoop(source: source, terminal: self, depth: depth)).run()
    switch ending {
    case .quit: break
    case .interrupted: Signals.raiseHere(SIGINT)
    case .closed: throw .closed
    }
  }

  /// A serial line reports no size, and then the environment is the next best guess.
  func size(of descriptor: Int32) -> Size {
    func side(_ reported: UInt16, _ variable: String, _ usual: Int) -> Int {
      let sides = [reported, environment[variable].flatMap { UInt16($0) } ?? 0]
      return sides.first { $0 > 0 }.map(Int.init) ?? usual
    }
    let window = tp_window_size(descriptor)
    return Size(width: side(window.ws_col, "COLUMNS", 80), height: side(window.ws_row, "LINES", 24))
  }
}
