import TintproofSystem

extension ProcessEnvironment {
  /// Where a person's own themes go; nil with no home.
  package var themesFolder: String? { configFolder.map { Path.join($0, "tintproof/themes") } }
}
