import Tintproof

/// An iTerm2 colour preset.
enum ITermReader: FormatReader {
  static func recognizes(_ source: ImportSource) -> Bool {
    if source.bytes[...].begins("bplist") { return true }
    let start = source.utf8.prefix(4096).withoutSpace
    // TextMate themes and much else are property lists too.
    return start.begins("<")
      && ["<key>Ansi ", "<key>Background Color"].contains { source.utf8[...].after($0) != nil }
  }

  static func read(_ source: ImportSource, options: ThemeImporter) throws(ImportError) -> Reading {
    let preset = try ITermPreset(source)
    var found: [(theme: Theme, scheme: TerminalScheme, notes: [String])] = []
    for suffix in try suffixes(in: preset, wanted: options.scheme) {
      var partial = try preset.scheme(suffix: suffix, path: source.path)
      let scheme = try partial.completed(by: .iterm2, path: source.path)
      guard let rival = found.firstIndex(where: { $0.scheme.appearance == scheme.appearance })
      else {
        found.append((partial.theme(of: scheme), scheme, partial.notes))
        continue
      }
      guard found[rival].scheme != scheme, !suffix.isEmpty else { continue }
      found[rival].notes.append(
        "the\(suffix) keys make a second \(scheme.appearance.rawValue) side, and were left out; "
          + "--scheme \(suffix.filter(\.isLetter).lowercased()) takes them")
    }
    var theme = found[0].theme
    for (other, scheme, _) in found.dropFirst() {
      theme.adopt(scheme)
      theme[scheme.appearance] = other[scheme.appearance]
    }
    theme.appearances = found.map(\.scheme.appearance)
    var seen: Set<String> = []
    return Reading(theme: theme, notes: found.flatMap(\.notes).filter { seen.insert($0).inserted })
  }

  /// The sets of keys to read. Of two that make the same side, the first wins.
  private static func suffixes(in preset: ITermPreset, wanted: String?) throws(ImportError)
    -> [String]
  {
    let variants = ITermPreset.variants.filter(preset.hasColors)
    guard !variants.isEmpty else { return [""] }
    if let wanted {
      let names = variants.map { $0.filter(\.isLetter).lowercased() }
      guard let index = names.firstIndex(of: wanted.lowercased()) else {
        throw ImportError(.notFound("scheme", wanted, among: names))
      }
      return [variants[index]]
    }
    guard preset.hasColors(suffix: ""), preset.usesVariants != true else { return variants }
    return preset.usesVariants == false ? [""] : [""] + variants
  }
}
