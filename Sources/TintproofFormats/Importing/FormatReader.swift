import Tintproof

/// Makes themes from the files of one format.
protocol FormatReader: SendableMetatype {
  /// Whether the content is of this format. It may still have mistakes.
  static func recognizes(_ source: ImportSource) -> Bool
  static func read(_ source: ImportSource, options: ThemeImporter) throws(ImportError) -> Reading
}

/// What a reader found in one file or folder.
struct Reading {
  /// The name that the file gives itself.
  var name: String?
  /// Its id and name are set afterwards.
  var theme: Theme
  var notes: [String] = []
}
