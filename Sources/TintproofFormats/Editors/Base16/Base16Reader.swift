import Tintproof

/// Reads base16 and base24 schemes.
enum Base16Reader: FormatReader {
  static func recognizes(_ source: ImportSource) -> Bool {
    let fields = Base16Fields(source)
    if ["base16", "base24", "tinted8"].contains(fields.system) { return true }
    let slots = fields.entries.filter { $0.value != nil }.compactMap {
      Base16Palette.slot(of: $0.key)
    }
    // Solarized calls its greys base00 to base03 too, in files of every kind.
    if slots.contains(where: { (4...15).contains($0) }) { return true }
    return !fields.isJSON && fields["scheme"] != nil
  }

  static func read(_ source: ImportSource, options: ThemeImporter) throws(ImportError) -> Reading {
    let fields = Base16Fields(source)
    let palette = try palette(in: fields, path: source.path)
    var notes: [String] = []
    let side = palette.scheme.appearance
    if fields["variant"]?.lowercased() == side.opposite.rawValue {
      notes.append("the variant is \(side.opposite.rawValue), but base00 is \(side.rawValue)")
    }
    let theme = palette.theme
    let uses: [(Int, ColorRole)] = [(1, .surface), (2, .selection), (4, .textMuted)]
    for (slot, role) in uses where theme[side][role] != palette.colors[slot] {
      notes.append("computed \(role), since \(Base16Palette.key(of: slot)) has too little contrast")
    }
    return Reading(name: fields["name"] ?? fields["scheme"], theme: theme, notes: notes)
  }

  private static func palette(in fields: Base16Fields, path: String) throws(ImportError)
    -> Base16Palette
  {
    let slots = try fields.slots()
    if fields.system == "tinted8" {
      throw ImportError(
        "\(path) is a tinted8 scheme", help: "import its base16 or base24 form instead")
    }
    let isBase24 =
      fields.system == "base24" || (fields.system != "base16" && slots.keys.contains { $0 >= 16 })
    let wanted = 0..<(isBase24 || slots.count == 24 ? 24 : 16)
    let missing = wanted.filter { slots[$0] == nil }.map(Base16Palette.key(of:))
    guard missing.isEmpty else {
      let more = missing.count > 4 ? " and \(missing.count - 4) more" : ""
      throw ImportError(
        "the scheme has no \(missing.prefix(4).joined(separator: ", "))\(more)",
        help:
          "a base\(wanted.count) scheme has base00 to \(Base16Palette.key(of: wanted.count - 1));"
          + " the file may be cut short",
        at: fields.location(of: fields.entries.last?.range ?? 0..<0))
    }
    return Base16Palette(colors: wanted.compactMap { slots[$0] })
  }
}
