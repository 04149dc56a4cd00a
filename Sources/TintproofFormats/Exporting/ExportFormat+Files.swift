import Tintproof

extension ExportFormat {
  /// The name of a file in this format.
  package func fileName(stem: String) -> String {
    // Python and Rust import a file by its name, which must then be an identifier.
    let isModule = ["py", "rs"].contains(fileExtension)
    let name = isModule ? Self.moduleName(for: stem) : stem
    return fileExtension.isEmpty ? name : "\(name).\(fileExtension)"
  }

  /// Where a theme's file goes, as plain text.
  package func destination(of theme: Theme) -> String {
    Self.plainText(of: destination, for: theme)
  }

  /// Where a theme's file goes, in Markdown.
  package func markdownDestination(of theme: Theme) -> String {
    destination.replacing("ID", with: theme.fileStem)
  }

  /// Removes the backticks. Code of several words gets quotes, which show where it ends.
  static func plainText(of destination: String, for theme: Theme) -> String {
    destination.replacing("ID", with: theme.fileStem)
      .split(separator: "`", omittingEmptySubsequences: false).enumerated()
      .map { index, part in
        !index.isMultiple(of: 2) && part.contains(" ") ? "\"\(part)\"" : String(part)
      }.joined()
  }

  private static func moduleName(for stem: String) -> String {
    let name = String(stem.map { $0 == "-" || $0 == "." ? "_" : $0 })
    return name.first?.isNumber == true ? "theme_" + name : name
  }
}

extension Theme {
  /// In bytes. A file's name may have 255, with its mode and its extension.
  private static let stemLimit: Int = 100
  /// Windows reads these as devices, whatever their extension.
  private static let deviceNames: Set<String> = Set(
    ["con", "prn", "aux", "nul"] + (0...9).flatMap { ["com\($0)", "lpt\($0)"] })

  /// The id as a file name that any system takes and no shell needs quoted: letters, digits and
  /// `_`, with `-` or `.` between them. Most ids are that already.
  package var fileStem: String {
    let words = id.unicodeScalars.split {
      !$0.properties.isAlphabetic && !$0.properties.isGraphemeExtend
        && $0.properties.numericType == nil && !"_-.".unicodeScalars.contains($0)
    }
    var stem = Array(words.joined(separator: ["-"]).prefix(Self.stemLimit))
      .drop { $0 == "-" || $0 == "." }
    while let last = stem.last,
      last == "-" || last == "." || stem.reduce(0, { $0 + $1.utf8.count }) > Self.stemLimit
    {
      stem.removeLast()
    }
    let name = String(String.UnicodeScalarView(stem))
    guard !name.isEmpty else { return "theme" }
    return Self.deviceNames.contains(name.prefix { $0 != "." }.lowercased())
      ? "theme-" + name : name
  }
}
