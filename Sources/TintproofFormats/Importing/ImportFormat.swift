/// A kind of file that can be imported.
public struct ImportFormat: Hashable, Sendable, CustomStringConvertible {
  /// The name that `--from` takes.
  public let name: String

  /// The name.
  public var description: String { name }

  /// An iTerm2 colour preset, as an XML or binary property list.
  public static let iterm2: Self = Self(name: "iterm2")
  /// A Windows Terminal scheme, a list of them, or a settings file.
  public static let windowsTerminal: Self = Self(name: "windows-terminal")
  /// An Alacritty configuration in TOML.
  public static let alacritty: Self = Self(name: "alacritty")
  /// A kitty configuration.
  public static let kitty: Self = Self(name: "kitty")
  /// A Ghostty theme or configuration.
  public static let ghostty: Self = Self(name: "ghostty")
  /// X resources, as xterm and its relatives read them.
  public static let xresources: Self = Self(name: "xresources")
  /// A base16 or base24 scheme.
  public static let base16: Self = Self(name: "base16")
  /// A Visual Studio Code colour theme.
  public static let vscode: Self = Self(name: "vscode")
  /// Design tokens, in a file or a folder.
  public static let tokens: Self = Self(name: "tokens")

  /// Every format.
  public static let all: [Self] = [
    iterm2, windowsTerminal, alacritty, kitty, ghostty, xresources, base16, vscode, tokens,
  ]
}
