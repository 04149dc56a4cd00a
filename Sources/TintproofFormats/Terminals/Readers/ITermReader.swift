import Tintproof
import TintproofFoundation

/// Reads an iTerm2 colour preset.
enum ITermReader: FormatReader {
  static func recognizes(_ source: ImportSource) -> Bool {
    if source.bytes[...].begins("bplist") { return true }
    let start = source.utf8.prefix(4096).withoutSpace
    // Look for iTerm2's keys, because TextMate themes and many other files are property lists too.
    return start.begins("<")
      && ["<key>Ansi ", "<key>Background Color"].contains { source.utf8[...].after($0) != nil }
  }

  static func read(_ source: ImportSource, options: ThemeImporter) throws(ImportError) -> ReadResult
  {
    let preset = try ITermPreset(source)
    var found: [(theme: Theme, scheme: TerminalScheme, notes: [String])] = []
    for suffix in try suffixes(in: preset, wanted: options.scheme) {
      var partial = try preset.scheme(suffix: suffix, path: source.path)
      let scheme = try partial.completed(by: .iterm2, path: source.path)
      guard let earlier = found.firstIndex(where: { $0.scheme.appearance == scheme.appearance })
      else {
        found.append((partial.theme(of: scheme), scheme, partial.notes))
        continue
      }
      guard found[earlier].scheme != scheme, !suffix.isEmpty else { continue }
      found[earlier].notes.append(
        "the\(suffix) keys make a second \(scheme.appearance.rawValue) mode, and were left out; "
          + "--scheme \(suffix.filter(\.isLetter).lowercased()) takes them")
    }
    var theme = found[0].theme
    for (other, scheme, _) in found.dropFirst() {
      theme.adopt(scheme)
      theme[scheme.appearance] = other[scheme.appearance]
    }
    theme.appearances = found.map(\.scheme.appearance)
    var seen: Set<String> = []
    return ReadResult(
      theme: theme, notes: found.flatMap(\.notes).filter { seen.insert($0).inserted })
  }

  /// The key suffixes to read. If two give the same mode (light or dark), the first wins.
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

/// The keys of an iTerm2 preset that a theme needs.
private struct ITermPreset {
  /// The suffixes of the keys for light and dark mode.
  static let variants: [String] = [" (Light)", " (Dark)"]

  private var entries: [String: ColorEntry] = [:]
  /// Whether the preset enables its light and dark keys, or nil if it does not say.
  private(set) var usesVariants: Bool?

  func hasColors(suffix: String) -> Bool {
    SchemeSlot.all.contains { entries[Self.key(of: $0) + suffix] != nil }
  }

  /// The colours whose keys end in `suffix`, falling back to the keys with no suffix.
  func scheme(suffix: String, path: String) throws(ImportError) -> PartialScheme {
    var scheme = PartialScheme()
    var spaces: Set<String> = []
    for slot in SchemeSlot.all + SchemeSlot.optional {
      let key = Self.key(of: slot)
      guard let entry = entries[key + suffix] ?? entries[key] else { continue }
      let channels = entry.channels.compactMap(\.self).filter { (-1...2).contains($0) }
      guard channels.count == 3 else {
        if SchemeSlot.optional.contains(slot) { continue }
        throw ImportError(
          "\"\(key + suffix)\" in \(path) is not a colour",
          help: "give it a red, a green and a blue component from 0 to 1", code: .invalidColor)
      }
      // Presets from before iTerm2 named the space are calibrated.
      let space = entry.space ?? "Calibrated"
      scheme.colors[slot] =
        space == "Calibrated"
        ? Color(genericRGB: channels) : Color(clipping: SIMD3(channels), isDisplayP3: space == "P3")
      spaces.insert(space)
    }
    if spaces.remove("P3") != nil { scheme.notes.append("Display P3 was converted to sRGB") }
    if spaces.remove("Calibrated") != nil {
      scheme.notes.append("calibrated colours were converted from Generic RGB to sRGB")
    }
    scheme.notes += spaces.subtracting(["sRGB"]).sorted().map {
      "colours in the space \($0.quotedForMessage) were read as sRGB; iTerm2 may show them otherwise"
    }
    return scheme
  }

  private static func key(of slot: SchemeSlot) -> String {
    switch slot {
    case .background: "Background Color"
    case .foreground: "Foreground Color"
    case .ansi(let index): "Ansi \(index) Color"
    case .selection: "Selection Color"
    case .selectedText: "Selected Text Color"
    }
  }
}

extension ITermPreset: Decodable {
  private struct PresetKey: CodingKey {
    let stringValue: String
    var intValue: Int? { nil }

    init(stringValue: String) { self.stringValue = stringValue }
    init?(intValue: Int) { nil }
  }

  private struct ColorEntry: Decodable {
    var channels: [Double?] = []
    var space: String?

    init(from decoder: any Decoder) {
      guard let values = try? decoder.container(keyedBy: PresetKey.self) else { return }
      space = try? values.decode(String.self, forKey: PresetKey(stringValue: "Color Space"))
      channels = ["Red", "Green", "Blue"].map { name in
        let key = PresetKey(stringValue: name + " Component")
        return (try? values.decode(Double.self, forKey: key))
          ?? (try? values.decode(String.self, forKey: key)).flatMap { Double($0) }
      }
    }
  }

  init(_ source: ImportSource) throws(ImportError) {
    let isBinary = source.bytes[...].begins("bplist")
    let bytes =
      isBinary
      ? try BinaryPropertyList.checkedBytes(of: source)
      : try XMLPropertyList.checkedBytes(of: source)
    do {
      self = try PropertyListDecoder().decode(Self.self, from: Data(bytes))
    } catch {
      var cause = "it is not a dictionary of colours"
      if case DecodingError.dataCorrupted = error { cause = "its property list is damaged" }
      throw ImportError(
        "\(source.path) is not an iTerm2 preset: \(cause)", help: "export it from iTerm2 again",
        code: .syntax)
    }
  }

  init(from decoder: any Decoder) throws {
    let values = try decoder.container(keyedBy: PresetKey.self)
    let setting = PresetKey(stringValue: "Use Separate Colors for Light and Dark Mode")
    usesVariants = try? values.decode(Bool.self, forKey: setting)
    for suffix in [""] + Self.variants {
      for key in (SchemeSlot.all + SchemeSlot.optional).map({ Self.key(of: $0) + suffix }) {
        entries[key] = try values.decodeIfPresent(
          ColorEntry.self, forKey: PresetKey(stringValue: key))
      }
    }
  }
}
