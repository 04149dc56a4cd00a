import Tintproof
import TintproofJSON

extension Theme {
  /// The 16 ANSI colours for light or dark mode. If the theme has none, they are derived from its
  /// tones.
  ///
  /// In a derived palette, 1–6 and 9–14 are readable on `background`, and each bright colour is
  /// lighter than its normal one. Each has the hue of its ANSI name, except that the one nearest to
  /// `primary` has that hue.
  public func ansiColors(for appearance: Appearance) -> [Color] {
    ansiPalette(for: appearance)
  }
}

/// The colours of one mode (light or dark) of a theme, under the names that terminals use.
struct TerminalExport {
  let theme: Theme
  let appearance: Appearance
  /// Where the file goes, as one line for a comment.
  let destination: String

  var name: String { theme.name }

  var background: Color { theme[appearance][.background] }
  var foreground: Color { theme[appearance][.text] }
  var cursor: Color { foreground }
  var selection: Color { theme[appearance][.selection] }
  var selectedText: Color { theme[appearance][.onSelection] }
  var link: Color { ansi[4] }
  var ansi: [Color] { theme.ansiColors(for: appearance) }

  /// One line for a comment. The name is not last, because a final backslash could join two lines.
  var title: String { "\(name.withVisibleControls) (\(appearance.rawValue)), from Tintproof" }
}

/// Writes Alacritty's `colors` tables, in TOML.
enum AlacrittyWriter {
  static func text(of theme: TerminalExport) -> String {
    let ansi = theme.ansi
    let tables: KeyValuePairs<String, [(String, Color)]> = [
      "primary": [("background", theme.background), ("foreground", theme.foreground)],
      "cursor": [("cursor", theme.cursor), ("text", theme.background)],
      "selection": [("background", theme.selection), ("text", theme.selectedText)],
      "normal": Array(zip(SchemeSlot.hues, ansi)),
      "bright": Array(zip(SchemeSlot.hues, ansi[8...])),
    ]
    var lines = ["# \(theme.destination)", "# \(theme.title)"]
    for (table, colors) in tables {
      lines += ["", "[colors.\(table)]"] + colors.map { "\($0) = \"\($1)\"" }
    }
    return String(lines: lines)
  }
}

/// Writes a Ghostty theme.
enum GhosttyWriter {
  static func text(of theme: TerminalExport) -> String {
    let settings = [
      "# \(theme.destination)",
      "# \(theme.title)",
      "",
      "background = \(theme.background)",
      "foreground = \(theme.foreground)",
      "cursor-color = \(theme.cursor)",
      "cursor-text = \(theme.background)",
      "selection-background = \(theme.selection)",
      "selection-foreground = \(theme.selectedText)",
      "",
    ]
    return String(lines: settings + theme.ansi.enumerated().map { "palette = \($0)=\($1)" })
  }
}

/// Writes an iTerm2 colour preset, as an XML property list. iTerm2 names a preset after its file.
enum ITermWriter {
  private static let declaration: String = #"<?xml version="1.0" encoding="UTF-8"?>"#
  private static let opening: [String] = [
    #"<!DOCTYPE plist PUBLIC "-//Apple//DTD PLIST 1.0//EN" "#
      + #""http://www.apple.com/DTDs/PropertyList-1.0.dtd">"#,
    #"<plist version="1.0">"#,
    "<dict>",
  ]

  static func text(of theme: TerminalExport) -> String {
    let named: [(String, Color)] = [
      ("Background", theme.background), ("Bold", theme.foreground), ("Cursor", theme.cursor),
      ("Cursor Text", theme.background), ("Foreground", theme.foreground), ("Link", theme.link),
      ("Selected Text", theme.selectedText), ("Selection", theme.selection),
    ]
    let colors = theme.ansi.enumerated().map { ("Ansi \($0)", $1) } + named
    let heading = [declaration, "<!-- \(theme.destination) -->"]
    return String(lines: heading + opening + colors.map(entry) + ["</dict>", "</plist>"])
  }

  private static func entry(_ name: String, _ color: Color) -> String {
    """
    \t<key>\(name) Color</key>
    \t<dict>
    \t\t<key>Alpha Component</key>
    \t\t<real>1</real>
    \t\t<key>Blue Component</key>
    \t\t<real>\(Double(color.blue) / 255)</real>
    \t\t<key>Color Space</key>
    \t\t<string>sRGB</string>
    \t\t<key>Green Component</key>
    \t\t<real>\(Double(color.green) / 255)</real>
    \t\t<key>Red Component</key>
    \t\t<real>\(Double(color.red) / 255)</real>
    \t</dict>
    """
  }
}

/// Writes a kitty theme, with the `## name:` line that `kitten themes` shows in its list.
enum KittyWriter {
  static func text(of theme: TerminalExport) -> String {
    let settings = [
      "# \(theme.destination)",
      "## name: \(theme.name.withVisibleControls)",
      "## blurb: A \(theme.appearance.rawValue) theme from Tintproof",
      "",
      "background \(theme.background)",
      "foreground \(theme.foreground)",
      "cursor \(theme.cursor)",
      "cursor_text_color \(theme.background)",
      "selection_background \(theme.selection)",
      "selection_foreground \(theme.selectedText)",
      "url_color \(theme.link)",
      "",
    ]
    return String(lines: settings + theme.ansi.enumerated().map { "color\($0) \($1)" })
  }
}

/// Writes one colour scheme, to paste into the `schemes` list of Windows Terminal's settings.
enum WindowsTerminalWriter {
  private static let ansiKeys: [String] = [
    "black", "red", "green", "yellow", "blue", "purple", "cyan", "white",
    "brightBlack", "brightRed", "brightGreen", "brightYellow",
    "brightBlue", "brightPurple", "brightCyan", "brightWhite",
  ]

  static func text(of theme: TerminalExport) -> String {
    let colors: [(String, Color)] =
      [
        ("background", theme.background), ("foreground", theme.foreground),
        ("cursorColor", theme.cursor), ("selectionBackground", theme.selection),
      ] + zip(ansiKeys, theme.ansi)
    let members = colors.map { JSONValue.Member($0, .string($1.description)) }
    return JSONValue.object([JSONValue.Member("name", .string(theme.name))] + members).text() + "\n"
  }
}

/// Writes X resources, under the names that xterm and rxvt-unicode share.
enum XresourcesWriter {
  static func text(of theme: TerminalExport) -> String {
    let colors: [(String, Color)] =
      [
        ("background", theme.background), ("foreground", theme.foreground),
        ("cursorColor", theme.cursor), ("highlightColor", theme.selection),
        ("highlightTextColor", theme.selectedText),
      ] + theme.ansi.enumerated().map { ("color\($0)", $1) }
    let heading = [
      "! \(theme.destination)",
      // Quote the name, because xrdb runs the C preprocessor on comments too, and only strings are
      // safe.
      "! \(theme.name.quotedForBlockComment) (\(theme.appearance.rawValue)), from Tintproof",
      "",
    ]
    let general = colors.map { "*.\($0): \($1)" }
    let reason = [
      "", "! The defaults of xterm name its VT100 widget, and outrank the lines above.",
    ]
    return String(lines: heading + general + reason + colors.map { "*VT100.\($0): \($1)" })
  }
}

extension ExportFormat {
  /// A base16 scheme.
  public static let base16: ExportFormat = ExportFormat(
    "base16", "yaml", destination: "Give it to a base16 builder.",
    terminal: { Base16Writer.text(of: $0.theme, appearance: $0.appearance, ansi: $0.ansi) })
  /// An iTerm2 colour preset.
  public static let iterm2: ExportFormat = ExportFormat(
    "iterm2", "itermcolors", destination: "Import it under Color Presets, in a profile's Colors.",
    terminal: ITermWriter.text)
  /// One entry for the `schemes` of Windows Terminal's settings.
  public static let windowsTerminal: ExportFormat = ExportFormat(
    "windows-terminal", "json",
    destination: """
      Paste it into the `schemes` list of `settings.json`, and choose it in a profile.
      """,
    terminal: WindowsTerminalWriter.text)
  /// Alacritty's `colors` tables.
  public static let alacritty: ExportFormat = ExportFormat(
    "alacritty", "toml",
    destination: """
      Save it as `~/.config/alacritty/ID.toml`, and add that path to `import`, under `[general]` \
      in `alacritty.toml`.
      """,
    terminal: AlacrittyWriter.text)
  /// A kitty theme.
  public static let kitty: ExportFormat = ExportFormat(
    "kitty", "conf",
    destination: """
      Save it as `~/.config/kitty/themes/ID.conf`, and add `include themes/ID.conf` to \
      `kitty.conf`.
      """,
    terminal: KittyWriter.text)
  /// A Ghostty theme.
  public static let ghostty: ExportFormat = ExportFormat(
    "ghostty", "",
    destination: """
      Save it as `~/.config/ghostty/themes/ID`, and add `theme = ID` to Ghostty's configuration.
      """,
    terminal: GhosttyWriter.text)
  /// X resources, for xterm and its relatives.
  public static let xresources: ExportFormat = ExportFormat(
    "xresources", "Xresources", destination: "Load it with `xrdb -merge`.",
    terminal: XresourcesWriter.text)

  private init(
    _ name: String, _ fileExtension: String, destination: String,
    terminal write: @escaping @Sendable (TerminalExport) -> String
  ) {
    self.init(name, fileExtension, destination: destination) { theme in
      let place = Self.plainText(of: destination, for: theme)
      return write(
        TerminalExport(theme: theme, appearance: theme.appearance(for: .dark), destination: place))
    }
  }
}
