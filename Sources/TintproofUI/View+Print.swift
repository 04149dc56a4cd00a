import Tintproof
import TintproofRender
import TintproofSystem
import TintproofTerminal
import TintproofViews

extension View {
  /// Prints the view once into ordinary output, as a banner or a table in a command-line tool.
  ///
  /// On a terminal it has the theme's colours and the window's width. Piped, it is plain text,
  /// 80 columns wide.
  ///
  /// ```swift
  /// Banner("Release 4.2 is live", tone: .success).printOnce()
  /// ```
  public func printOnce(
    width: Int? = nil, store: ThemeStore = ThemeStore(), options: ViewOptions = ViewOptions()
  ) {
    let terminal = Terminal()
    let isPiped = terminal.size == nil
    store.applyOverrides(from: .current)
    var options = options.completed(from: .current)
    options.depth = isPiped ? .mono : options.depth ?? terminal.detectDepth().depth
    if !terminal.supportsUnicode { options.glyphSet = .ascii }
    if options.depth != .mono, let scheme = terminalScheme { store.setTerminalScheme(scheme) }
    let system = store.terminalScheme?.appearance ?? terminal.assumedAppearance
    let themed = theme(appearance: store.appearance.resolved(system: system))
    for page in themed.pages(
      width: width ?? terminal.size?.width ?? 80, store: store, options: options)
    {
      // `print` shares its buffer with the app's own output, which keeps the two in order.
      print(isPiped ? page.text : page.ansi, terminator: "")
    }
  }
}

/// The terminal is asked only once, however many views are printed.
private let terminalScheme: TerminalScheme? = Terminal().queryScheme()
