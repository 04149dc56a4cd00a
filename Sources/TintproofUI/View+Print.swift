import Tintproof
import TintproofRender
import TintproofSystem
import TintproofTerminal
import TintproofViews

extension View {
  /// Prints the view once into ordinary output, as a banner or a table in a command-line tool.
  ///
  /// On a terminal it has the window's width, and the theme's colours, made readable on the
  /// terminal's own background. Piped, it is plain text, 80 columns wide. On a terminal in the
  /// line-by-line mode, it has no colours or borders.
  ///
  /// ```swift
  /// Banner("Release 4.2 is live", tone: .success).printOnce()
  /// ```
  public func printOnce(
    width: Int? = nil, store: ThemeStore = ThemeStore(), options: ViewOptions = ViewOptions()
  ) {
    if let standIn = InlineTerminalOverride.terminal {
      let room = Size(width: width ?? standIn.width, height: 0)
      let options = standIn.prepare(store, options: options)
      for page in printedPages(
        on: Display(size: room, depth: .mono), store: store, options: options)
      {
        try? standIn.write(standIn.isLineByLine ? page.lineByLineText : page.text)
      }
      return
    }
    let terminal = Terminal()
    let isPiped = terminal.size == nil
    store.applyOverrides(from: .current)
    let options = options.completed(from: .current)
    let depth = isPiped ? .mono : options.depth ?? terminal.detectDepth().depth
    if depth != .mono, let scheme = terminalScheme { store.setTerminalScheme(scheme) }
    let display = Display(
      size: Size(width: width ?? terminal.size?.width ?? 80, height: 0), depth: depth,
      appearance: store.terminalScheme?.appearance ?? terminal.assumedAppearance,
      supportsUnicode: terminal.supportsUnicode)
    let isLineByLine = StandardTerminal().isLineByLine
    for page in printedPages(on: display, store: store, options: options) {
      // `print` shares its buffer with the app's own output, which keeps the two in order.
      print(isPiped ? page.text : isLineByLine ? page.lineByLineText : page.ansi, terminator: "")
    }
  }
}

extension Frame {
  fileprivate var lineByLineText: String { plainLines.map { $0 + "\n" }.joined() }
}

/// The terminal is asked only once, however many views are printed.
private let terminalScheme: TerminalScheme? = Terminal().queryScheme()
