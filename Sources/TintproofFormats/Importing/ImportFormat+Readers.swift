extension ImportFormat {
  /// Each format's reader, in the order of asking: the surest signs come first.
  static let readers: [(format: ImportFormat, reader: any FormatReader.Type)] = [
    // Terminals whose files have a structure
    (.iterm2, ITermReader.self), (.windowsTerminal, WindowsTerminalReader.self),
    (.alacritty, AlacrittyReader.self),

    // Editors
    (.base16, Base16Reader.self), (.vscode, VSCodeReader.self),

    // Design tokens
    (.tokens, TokensReader.self),

    // Terminals that one line gives away
    (.xresources, XresourcesReader.self), (.ghostty, GhosttyReader.self),
    (.kitty, KittyReader.self),
  ]

  /// Only design tokens come as a folder.
  static func read(folder: String, options: ThemeImporter) throws(ImportError) -> Reading {
    try TokensReader.read(folder: folder, options: options)
  }
}
