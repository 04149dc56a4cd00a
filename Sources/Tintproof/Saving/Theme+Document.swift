import TintproofSystem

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
