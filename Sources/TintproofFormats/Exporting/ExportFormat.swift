import Tintproof

/// A kind of file that a theme can be written as.
public struct ExportFormat: Sendable, CustomStringConvertible {
  /// The name on the command line, such as `windows-terminal`.
  public let name: String
  /// The usual file extension, without the dot. It is empty if the format has none.
  public let fileExtension: String
  /// Whether one file can hold light and dark together.
  public let holdsBothSides: Bool

  /// Writes the modes that are in the theme's `appearances`.
  fileprivate let write: @Sendable (Theme) -> String

  /// Custom properties for a web page.
  public static let css: ExportFormat = ExportFormat("css", "css", theme: CSSWriter.text)
  /// Design tokens in the DTCG format, 2025.10.
  public static let dtcg: ExportFormat = ExportFormat("dtcg", "tokens.json", theme: DTCGWriter.text)
  /// Source code that adds the theme to `Theme` as a static member.
  public static let swift: ExportFormat = ExportFormat("swift", "swift", theme: SwiftWriter.text)
  /// A base16 scheme.
  public static let base16: ExportFormat = ExportFormat(
    "base16", "yaml",
    terminal: { Base16Writer.text(of: $0.theme, appearance: $0.appearance, ansi: $0.ansi) })
  /// An iTerm2 colour preset.
  public static let iterm2: ExportFormat = ExportFormat(
    "iterm2", "itermcolors", terminal: ITermWriter.text)
  /// One entry for the `schemes` of Windows Terminal's settings.
  public static let windowsTerminal: ExportFormat = ExportFormat(
    "windows-terminal", "json", terminal: WindowsTerminalWriter.text)
  /// Alacritty's `colors` tables.
  public static let alacritty: ExportFormat = ExportFormat(
    "alacritty", "toml", terminal: AlacrittyWriter.text)
  /// A kitty theme.
  public static let kitty: ExportFormat = ExportFormat("kitty", "conf", terminal: KittyWriter.text)
  /// A Ghostty theme.
  public static let ghostty: ExportFormat = ExportFormat(
    "ghostty", "", terminal: GhosttyWriter.text)
  /// X resources, for xterm and its relatives.
  public static let xresources: ExportFormat = ExportFormat(
    "xresources", "Xresources", terminal: XresourcesWriter.text)

  /// Every format.
  public static let all: [ExportFormat] = [
    .css, .dtcg, .swift, .base16, .iterm2, .windowsTerminal, .alacritty, .kitty, .ghostty,
    .xresources,
  ]

  /// The format with this name, if there is one.
  public init?(name: String) {
    guard let format = Self.all.first(where: { $0.name == name }) else { return nil }
    self = format
  }

  private init(
    _ name: String, _ fileExtension: String, theme write: @escaping @Sendable (Theme) -> String
  ) {
    self.name = name
    self.fileExtension = fileExtension
    holdsBothSides = true
    self.write = write
  }

  private init(
    _ name: String, _ fileExtension: String,
    terminal write: @escaping @Sendable (TerminalExport) -> String
  ) {
    self.name = name
    self.fileExtension = fileExtension
    holdsBothSides = false
    self.write = { write(TerminalExport(theme: $0, appearance: $0.appearance(for: .dark))) }
  }

  /// The name.
  public var description: String { name }
}

extension ExportFormat: Hashable {
  /// Two formats are equal if they have the same name.
  public static func == (left: ExportFormat, right: ExportFormat) -> Bool {
    left.name == right.name
  }

  /// Hashes the name.
  public func hash(into hasher: inout Hasher) { hasher.combine(name) }
}

extension Theme {
  /// The contents of a file that holds this theme in another tool's format.
  ///
  /// - Parameters:
  ///   - format: The kind of file.
  ///   - appearance: The mode to write. If nil, both modes are written if the format allows it, and
  ///     otherwise dark. A theme with only one mode always writes that mode.
  /// - Returns: Text that ends in a line break.
  public func exported(as format: ExportFormat, appearance: Appearance? = nil) -> String {
    var theme = self
    if let appearance { theme.appearances = [self.appearance(for: appearance)] }
    return format.write(theme)
  }
}
