import Tintproof

/// Reads Alacritty's TOML, and follows `import`.
struct AlacrittyReader: FormatReader {
  private static let slots: [[String]: SchemeSlot] = Dictionary(
    uniqueKeysWithValues: SchemeSlot.all.map { slot in
      guard case .ansi(let index) = slot else { return (["colors", "primary", slot.name], slot) }
      return (["colors", index < 8 ? "normal" : "bright", SchemeSlot.hues[index % 8]], slot)
    })
  private static let optionalSlots: [[String]: SchemeSlot] = [
    ["colors", "selection", "background"]: .selection,
    ["colors", "selection", "text"]: .selectedText,
  ]

  private var scheme: PartialScheme = PartialScheme()
  private var includes: IncludedFiles

  static func recognizes(_ source: ImportSource) -> Bool {
    var isInColors = false
    let hasSign = source.configLines.contains { line in
      let start = line.prefix(60).filter { !$0.isConfigSpace && $0 != 0x22 && $0 != 0x27 }[...]
      if start.begins("[") { isInColors = start.begins("[colors]") }
      let tables = ["primary.", "primary=", "normal.", "normal=", "bright.", "bright="]
      let signs = ["[colors.", "[[colors.", "colors={", "import=[", "general.import=["]
      return signs.contains(where: start.begins)
        || (isInColors && tables.contains(where: start.begins))
        || (start.begins("colors.") && tables.contains(where: start.dropFirst(7).begins))
    }
    // WezTerm's schemes have tables under `colors` too.
    return hasSign
      && !(source.configLines.contains { $0.begins("ansi") }
        && UnsupportedFormat(of: source) != nil)
  }

  static func read(_ source: ImportSource, options: ThemeImporter) throws(ImportError) -> ReadResult
  {
    var reader = AlacrittyReader(includes: IncludedFiles(of: source))
    try reader.read(source)
    return try reader.scheme.readResult(by: .alacritty, path: source.path)
  }

  private mutating func read(_ source: ImportSource) throws(ImportError) {
    let entries = try TOMLScanner.entries(in: source) {
      $0 == ["import"] || $0 == ["general", "import"] || ($0.count == 3 && $0[0] == "colors")
    }
    // A file's own colours win over those that it imports.
    for entry in entries where entry.path.count < 3 {
      let file = try includes.open(entry.value, in: source, notes: &scheme.notes)
      if let file { try read(file) }
    }
    var seen: Set<SchemeSlot> = []
    for entry in entries {
      if let slot = Self.optionalSlots[entry.path] {
        scheme.colors[slot] = try? source.color(
          entry.value.withoutSpace, of: slot, parse: Self.color)
      }
      guard let slot = Self.slots[entry.path] else { continue }
      guard seen.insert(slot).inserted else {
        throw ImportError(
          "\(entry.path.joined(separator: ".")) is written twice", help: "keep one",
          at: source.location(ofText: entry.value.indices), code: .duplicate)
      }
      scheme.colors[slot] = try source.color(entry.value.withoutSpace, of: slot, parse: Self.color)
    }
  }

  private static func color(_ text: String) -> Color? {
    Color(terminalHex: TOMLScanner.unescaped(text))
  }
}
