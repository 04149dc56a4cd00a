import TintproofJSON
import TintproofSystem

extension Theme {
  /// Loads a theme file, and any that it extends. It does not validate the colours:
  /// ``ThemeValidator`` does, and reports the file's warnings too.
  ///
  /// ```swift
  /// let theme = try Theme(contentsOfFile: "acme.json")
  /// ```
  ///
  /// - Parameters:
  ///   - path: The file.
  ///   - registry: The themes that it may extend, besides those in its own folder.
  /// - Throws: Every problem in the file, each with its place.
  public init(contentsOfFile path: String, registry: ThemeRegistry = ThemeRegistry())
    throws(ValidationReport)
  {
    self = try ThemeLoader(registry: registry).load(.file(path)).acceptedTheme()
  }

  /// Loads a theme from text, without touching any file.
  ///
  /// - Parameters:
  ///   - json: The contents of a theme file.
  ///   - fileName: What findings call the text. It also gives the id if the text has none.
  ///   - registry: The themes that it may extend.
  /// - Throws: Every problem in the text, each with its place.
  public init(
    json: String, fileName: String = "untitled.json", registry: ThemeRegistry = ThemeRegistry()
  ) throws(ValidationReport) {
    let source = ThemeSource.bytes(Array(json.utf8), name: fileName, folder: nil)
    self = try ThemeLoader(registry: registry).load(source).acceptedTheme()
  }
}

extension Theme {
  /// The theme as a short file: what its author wrote, and what has changed since.
  ///
  /// The brand, the palette and its aliases are kept; comments are not.
  /// Values from other files are copied in,
  /// so the text extends only a built-in theme and loads anywhere to an equal theme. The exception
  /// is a theme to which code gave an id, icon or tone that a ``ThemeRegistry`` would reject.
  public func json() -> String {
    ThemeWriter(changesIn: self).document.text() + "\n"
  }

  /// The theme as a file that gives every token, with each colour as `#rrggbb`. Marks are given
  /// only where the theme replaces them.
  public func resolvedJSON() -> String {
    ThemeWriter(allOf: self).document.text() + "\n"
  }

  /// Like ``resolvedJSON()``, but with only the keys that the first release knows.
  package func firstReleaseJSON() -> String {
    ThemeWriter(allOf: self, forFirstRelease: true).document.text() + "\n"
  }

  /// Saves ``json()``. A failure or a crash leaves the old file whole.
  ///
  /// - Throws: An error whose description gives the path and the cause.
  public func write(toFile path: String) throws {
    try File.write(json().utf8, to: path)
  }
}

extension Theme {
  /// The theme's file as it was when it was loaded; nil if it has none on disk.
  package var document: ThemeDocument? {
    guard let lineage = provenance.lineage, let path = lineage.pathOnDisk else { return nil }
    var document = ThemeDocument(bytes: lineage.file.source.encoded, path: path)
    document.isFile = true
    return document
  }

  /// The path of the file that this theme extends; nil if it extends none.
  package var parentPath: String? { provenance.lineage?.parent?.pathOnDisk }

  /// The paths of all the files that this theme extends, nearest first.
  package var ancestorPaths: [String] {
    provenance.lineage?.generations.dropFirst().filter { $0.builtInID == nil }.map(\.file.path)
      ?? []
  }

  /// The `brand` of the theme's file, or of the nearest file that it extends.
  package var brand: Brand? { provenance.lineage.flatMap { $0.brand?.resolved(in: $0.palette) } }

  /// The palette's entries, inherited ones first. A translucent one is given without its alpha.
  package var paletteColors: [(name: String, color: Color)] {
    guard let palette = provenance.lineage?.palette else { return [] }
    return palette.names.compactMap { name in
      palette.color(of: .alias(name)).map { (name, $0.opaque) }
    }
  }
}

extension Lineage {
  fileprivate var pathOnDisk: String? {
    builtInID == nil && File.kind(at: file.path) == .regular ? file.path : nil
  }
}
