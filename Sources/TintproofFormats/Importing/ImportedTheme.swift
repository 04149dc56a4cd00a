import Tintproof

/// A theme that was made from another program's file.
public struct ImportedTheme: Hashable, Sendable {
  /// The theme. It may not pass, unless ``ThemeImporter/fixes`` was set.
  public var theme: Theme
  /// What the file turned out to be. Of two files, this is the first.
  public var format: ImportFormat
  /// What was matched, left out or assumed, one sentence each.
  public var notes: [String]
}
