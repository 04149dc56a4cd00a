import Tintproof

/// A kind of file that can be imported.
public struct ImportFormat: Hashable, Sendable, CustomStringConvertible {
  /// The name on the command line, such as `windows-terminal`.
  public let name: String

  /// The name.
  public var description: String { name }

  /// An iTerm2 colour preset, as an XML or binary property list.
  public static let iterm2: Self = Self("iterm2")
  /// A Windows Terminal scheme, a list of them, or a settings file.
  public static let windowsTerminal: Self = Self("windows-terminal")
  /// An Alacritty configuration in TOML.
  public static let alacritty: Self = Self("alacritty")
  /// A kitty configuration.
  public static let kitty: Self = Self("kitty")
  /// A Ghostty theme or configuration.
  public static let ghostty: Self = Self("ghostty")
  /// X resources, as xterm and its relatives read them.
  public static let xresources: Self = Self("xresources")
  /// Termux's `colors.properties`.
  public static let termux: Self = Self("termux")
  /// A base16 or base24 scheme.
  public static let base16: Self = Self("base16")
  /// A Visual Studio Code colour theme, or the colours in its `settings.json`.
  public static let vscode: Self = Self("vscode")
  /// Design tokens, in a file or a folder.
  public static let tokens: Self = Self("tokens")
  /// An Xcode asset catalog, one of its colour sets, or a folder that holds a catalog.
  public static let xcassets: Self = Self("xcassets")
  /// An Android app's `colors.xml`, its `values` folder, or its `res` folder.
  public static let android: Self = Self("android")
  /// A JSON object of names and colours, flat or nested.
  public static let colorJSON: Self = Self("color-json")
  /// The custom properties of a CSS file.
  public static let css: Self = Self("css")

  /// Every format.
  public static let all: [Self] = [
    iterm2, windowsTerminal, alacritty, kitty, ghostty, xresources, termux, base16, vscode, tokens,
    xcassets, android, colorJSON, css,
  ]

  /// The format with this name, if there is one.
  public init?(name: String) {
    guard let format = Self.all.first(where: { $0.name == name }) else { return nil }
    self = format
  }

  /// The format of a file's contents, if it is one of these.
  package init?(detectingIn bytes: [UInt8]) {
    guard let format = ImportSource(bytes: bytes, path: "", folder: nil).format else { return nil }
    self = format
  }

  /// Whether this is a terminal's format. Its notes all say what was not read, or was assumed.
  package var isTerminal: Bool { !matchesNames && self != .base16 && self != .vscode }

  /// Whether the colours have names of their author's choice, which are matched to roles.
  var matchesNames: Bool { [.tokens, .xcassets, .android, .colorJSON, .css].contains(self) }

  private init(_ name: String) {
    self.name = name
  }

  // MARK: Readers

  /// Each format's reader, in the order that detection tries them. The most distinctive formats are
  /// first.
  static let readers: [(format: ImportFormat, reader: any FormatReader.Type)] = [
    // Apps
    (.android, AndroidReader.self), (.xcassets, AssetCatalogReader.self),

    // Terminals with structured files
    (.iterm2, ITermReader.self), (.windowsTerminal, WindowsTerminalReader.self),
    (.alacritty, AlacrittyReader.self),

    // Editors
    (.base16, Base16Reader.self), (.vscode, VSCodeReader.self),

    // Design tokens
    (.tokens, TokensReader.self), (.css, CSSReader.self),

    // Terminals that are recognised from a single line
    (.xresources, XresourcesReader.self), (.termux, TermuxReader.self),
    (.ghostty, GhosttyReader.self), (.kitty, KittyReader.self),
  ]

  /// Reads a folder, if this format comes as one.
  func read(_ folder: ProjectFolder, options: ThemeImporter) throws(ImportError) -> ReadResult {
    switch self {
    case .tokens: return try TokensReader.read(folder: folder.path, options: options)
    case .xcassets: return try AssetCatalogReader.read(folder, options: options)
    case .android: return try AndroidReader.read(folder, options: options)
    default:
      throw ImportError(
        "\(folder.path) is a folder, not a file of \(self)", help: "name a file in it")
    }
  }
}

/// Reads the files of one format as themes.
protocol FormatReader: SendableMetatype {
  /// Whether the content is in this format. It may still contain errors.
  static func recognizes(_ source: ImportSource) -> Bool
  static func read(_ source: ImportSource, options: ThemeImporter) throws(ImportError) -> ReadResult
}

/// The result of reading one file or folder.
struct ReadResult {
  /// The theme name that the file declares, if any.
  var name: String?
  /// The theme. The importer sets its id and name later.
  var theme: Theme
  var notes: [String] = []
  /// The ways in which the theme may differ from what the file's author meant.
  var warnings: [Finding] = []
  /// The colours for code, diffs and charts, which are not in ``theme`` yet.
  var sourceColors: [Appearance: SourceColors] = [:]
  /// What became of the tokens, if roles were matched by name.
  var report: MatchReport?
}
