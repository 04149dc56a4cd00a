import Tintproof

/// Reads Termux's `colors.properties`. Values may be in quotes, as in the shell and TOML files that
/// use the same keys.
enum TermuxReader: FormatReader {
  static func recognizes(_ source: ImportSource) -> Bool {
    var hasANSIColor = false
    for line in source.configLines where !line.begins("#") && !line.begins("!") {
      // A file with sections or blocks belongs to another program, and may hold several schemes.
      if line.begins("[") || line.suffix(1).equals(":") || line.suffix(1).equals("{") {
        return false
      }
      guard !hasANSIColor, line.begins("color"), let entry = entry(in: line) else { continue }
      hasANSIColor = entry.hasSeparator && Color(x11: entry.value.string) != nil
    }
    return hasANSIColor
  }

  static func read(_ source: ImportSource, options: ThemeImporter) throws(ImportError) -> ReadResult
  {
    var scheme = PartialScheme()
    for line in source.configLines {
      guard let entry = entry(in: line) else { continue }
      scheme.colors[entry.slot] = try source.color(entry.value, of: entry.slot) { Color(x11: $0) }
    }
    return try scheme.readResult(by: .termux, path: source.path)
  }

  /// In a Java properties file, `=`, `:` or white space ends the key.
  private static func entry(in line: ConfigText)
    -> (slot: SchemeSlot, value: ConfigText, hasSeparator: Bool)?
  {
    let key = line.prefix { !$0.isConfigSpace && !"=:".utf8.contains($0) }
    guard let slot = SchemeSlot.named[key.string] else { return nil }
    let rest = line[key.endIndex...].withoutSpace
    let hasSeparator = rest.begins("=") || rest.begins(":")
    let value = rest.dropFirst(hasSeparator ? 1 : 0).withoutSpace.withoutComment.withoutQuotes
    return (slot, value, hasSeparator)
  }
}
