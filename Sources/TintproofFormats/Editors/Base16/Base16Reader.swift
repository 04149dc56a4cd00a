import Tintproof
import TintproofJSON

/// Reads base16 and base24 schemes.
enum Base16Reader: FormatReader {
  static func recognizes(_ source: ImportSource) -> Bool {
    let fields = Base16Fields(source)
    if ["base16", "base24", "tinted8"].contains(fields.system) { return true }
    let slots = fields.entries.filter { $0.value != nil }.compactMap {
      Base16Palette.slot(of: $0.key)
    }
    // Require a slot above base03, because Solarized uses base00 to base03 for its greys in every
    // format.
    if slots.contains(where: { (4...15).contains($0) }) { return true }
    return !fields.isJSON && fields["scheme"] != nil
  }

  static func read(_ source: ImportSource, options: ThemeImporter) throws(ImportError) -> ReadResult
  {
    let fields = Base16Fields(source)
    let palette = try palette(in: fields, path: source.path)
    var notes: [String] = []
    let appearance = palette.scheme.appearance
    if fields["variant"]?.lowercased() == appearance.opposite.rawValue {
      notes.append(
        "the variant is \(appearance.opposite.rawValue), but base00 is \(appearance.rawValue)")
    }
    let theme = palette.theme
    let uses: [(Int, ColorRole)] = [(1, .surface), (2, .selection), (4, .textMuted)]
    for (slot, role) in uses where theme[appearance][role] != palette.colors[slot] {
      notes.append("computed \(role), since \(Base16Palette.key(of: slot)) has too little contrast")
    }
    return ReadResult(
      name: fields["name"] ?? fields["scheme"], theme: theme, notes: notes,
      sourceColors: [appearance: palette.sourceColors])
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

/// The keys of a scheme, whether it is YAML or JSON and whether its slots are nested or flat.
private struct Base16Fields {
  typealias Entry = YAMLScanner.Entry

  /// The entries. If the file has a syntax error, these are the entries before it.
  let entries: [Entry]
  let isJSON: Bool
  private let source: ImportSource
  private let problem: YAMLScanner.Problem?

  init(_ source: ImportSource) {
    self.source = source
    if let members = source.json?.members {
      let nested = members.filter { ["palette", "colors"].contains($0.key.lowercased()) }
        .flatMap { $0.value.members ?? [] }
      func entry(_ member: JSONNode.Member, isTopLevel: Bool) -> Entry {
        let node = member.value
        // A hex colour with no letters in it may have been saved as a number.
        let text =
          node.string ?? node.number.map { _ in source.document.source.text(in: node.range) }
        return Entry(key: member.key, value: text, range: node.range, isTopLevel: isTopLevel)
      }
      entries =
        members.map { entry($0, isTopLevel: true) } + nested.map { entry($0, isTopLevel: false) }
      isJSON = true
      problem = nil
    } else {
      let scanner = YAMLScanner(source.utf8)
      entries = scanner.entries
      problem = scanner.problem
      isJSON = false
    }
  }

  /// The text of a top-level key.
  subscript(key: String) -> String? {
    entries.last { $0.isTopLevel && $0.key.lowercased() == key }?.value
  }

  var system: String? { self["system"]?.trimmed.lowercased() }

  /// The colour of every slot that the file gives.
  func slots() throws(ImportError) -> [Int: Color] {
    if let problem {
      throw ImportError(problem.message, at: location(of: problem.range), code: .syntax)
    }
    var slots: [Int: Color] = [:]
    for entry in entries {
      guard let slot = Base16Palette.slot(of: entry.key) else { continue }
      let color = try color(of: entry)
      if let earlier = slots.updateValue(color, forKey: slot), earlier != color {
        throw ImportError(
          "\(entry.key) is written twice, as \(earlier) and \(color)",
          help: "keep one scheme in a file, and each key once", at: location(of: entry.range),
          code: .duplicate)
      }
    }
    return slots
  }

  func location(of range: Range<Int>) -> FileLocation {
    isJSON ? source.location(of: range) : source.location(ofText: range)
  }

  private func color(of entry: Entry) throws(ImportError) -> Color {
    let text = entry.value?.trimmed ?? ""
    let digits = text.hasPrefix("0x") ? String(text.dropFirst(2)) : text
    if let color = try? CSSColor(parsing: digits), color.alpha == 1 { return color.opaque }
    throw ImportError(
      text.isEmpty
        ? "\(entry.key) has no colour"
        : "\(entry.key) is \(text.quotedForMessage), which is not an opaque colour",
      help: "write six hex digits in quotes, like \"#1e1e2e\"", at: location(of: entry.range),
      code: .invalidColor)
  }
}
