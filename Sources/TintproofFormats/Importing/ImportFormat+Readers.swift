extension ImportFormat {
  /// Each format's reader, in the order of asking: the surest signs come first.
  static let readers: [(format: ImportFormat, reader: any FormatReader.Type)] = [
    // Terminals

    // Editors
    (.base16, Base16Reader.self), (.vscode, VSCodeReader.self),

    // Design tokens
    (.tokens, TokensReader.self),
  ]

  /// Only design tokens come as a folder.
  static func read(folder: String, options: ThemeImporter) throws(ImportError) -> Reading {
    try TokensReader.read(folder: folder, options: options)
  }
}
