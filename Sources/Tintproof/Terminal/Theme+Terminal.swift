extension Theme {
  /// The terminal's own colours, with its background left in place.
  ///
  /// A ``ThemeStore`` fills in the colours once the terminal reports them, and again whenever they
  /// change. Until then this has the colours of ``standard``, and is drawn as at 16 colours.
  public static let terminal: Theme = {
    var theme = Theme.standard
    theme.id = terminalID
    theme.name = "Terminal"
    theme.provenance.isFromTerminal = true
    return theme
  }()

  static let terminalID: String = "terminal"

  /// Whether this is ``terminal``, and not a copy under another id or a file of the same name.
  package var followsTerminal: Bool { provenance.isFromTerminal && id == Self.terminalID }

  /// Creates a single-mode theme that looks like a terminal's scheme.
  ///
  /// Its background, text and ANSI colours are exactly the scheme's. It passes AA whenever the
  /// scheme's own text does on its own background.
  public init(id: String, name: String, scheme: TerminalScheme) {
    self = .standard
    self.id = id
    self.name = name
    appearances = [scheme.appearance]
    adopt(scheme)
  }

  /// Replaces one mode with the colours of `scheme`.
  package mutating func adopt(_ scheme: TerminalScheme) {
    let mode = scheme.appearance
    self[mode] = ColorScheme(parent: Theme.standard[mode], written: scheme.roles, level: level)
    ansi[mode] = scheme.ansi
  }

  /// ``terminal`` for one terminal. Black or white passes AA on any colour, so the repair never
  /// needs to move the background.
  static func terminal(for scheme: TerminalScheme) -> Theme {
    var theme = terminal
    theme.appearances = [scheme.appearance]
    theme.adopt(scheme)
    theme = (try? theme.repaired(keeping: [.background]).theme) ?? terminal
    theme.provenance.isFromTerminal = true
    return theme
  }
}
