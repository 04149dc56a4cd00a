import Tintproof

/// Reads kitty's `key value` lines, with `include` and continuation lines.
struct KittyReader: FormatReader {
  private var scheme: PartialScheme = PartialScheme()
  private var includes: IncludedFiles

  static func recognizes(_ source: ImportSource) -> Bool {
    source.configLines.contains { line in
      let (key, value) = line.wordAndRest
      if key.equals("include") { return value.suffix(5).equals(".conf") || value.begins("$") }
      return SchemeSlot.named[key.string] != nil
        && (value.begins("#") || Color(kitty: value.withoutComment.string) != nil)
    }
  }

  static func read(_ source: ImportSource, options: ThemeImporter) throws(ImportError) -> ReadResult
  {
    var reader = KittyReader(includes: IncludedFiles(of: source, expandsVariables: true))
    try reader.read(source)
    // The header that `kitten themes` reads.
    let name = source.configLines.first { $0.begins("## name:") }?.halves(around: ":")?.value
    return try reader.scheme.readResult(by: .kitty, path: source.path, name: name?.string)
  }

  private mutating func read(_ source: ImportSource) throws(ImportError) {
    var pending: ConfigText = []
    for line in source.configLines {
      if line.begins("\\") {
        pending.append(contentsOf: line.dropFirst())
      } else {
        try read(line: pending, in: source)
        pending = line
      }
    }
    try read(line: pending, in: source)
  }

  private mutating func read(line: ConfigText, in source: ImportSource) throws(ImportError) {
    let (key, value) = line.wordAndRest
    if let slot = SchemeSlot.named[key.string] {
      scheme.colors[slot] = try source.color(value.withoutComment, of: slot) { Color(kitty: $0) }
    } else if let slot = SchemeSlot.optional.first(where: { key.equals($0.name) }) {
      scheme.colors[slot] = Color(kitty: value.withoutComment.string)
    } else if key.equals("include") {
      if let file = try includes.open(value, in: source, notes: &scheme.notes) { try read(file) }
    } else if ["globinclude", "envinclude", "geninclude"].contains(where: key.equals) {
      let note = "\(key.string) was not followed; if it brings the colours, import their file"
      if !scheme.notes.contains(note) { scheme.notes.append(note) }
    }
  }
}
