import Tintproof

#if canImport(FoundationEssentials)
  import FoundationEssentials
#else
  import Foundation
#endif

/// The keys of an iTerm2 preset that a theme needs.
struct ITermPreset {
  /// What follows the keys of the colours for each of the system's appearances.
  static let variants: [String] = [" (Light)", " (Dark)"]

  private var swatches: [String: Swatch] = [:]
  /// Whether the preset turns its light and dark keys on, if it says.
  private(set) var usesVariants: Bool?

  func hasColors(suffix: String) -> Bool {
    SchemeSlot.all.contains { swatches[Self.key(of: $0) + suffix] != nil }
  }

  /// The colours whose keys end in `suffix`, over the plain ones.
  func scheme(suffix: String, path: String) throws(ImportError) -> PartialScheme {
    var scheme = PartialScheme()
    var spaces: Set<String> = []
    for slot in SchemeSlot.all + SchemeSlot.optional {
      let key = Self.key(of: slot)
      guard let swatch = swatches[key + suffix] ?? swatches[key] else { continue }
      let channels = swatch.channels.compactMap(\.self).filter { (-1...2).contains($0) }
      guard channels.count == 3 else {
        if SchemeSlot.optional.contains(slot) { continue }
        throw ImportError(
          "\"\(key + suffix)\" in \(path) is not a colour",
          help: "give it a red, a green and a blue component from 0 to 1", code: .invalidColor)
      }
      scheme.colors[slot] = Color(clipping: SIMD3(channels), isDisplayP3: swatch.space == "P3")
      spaces.insert(swatch.space ?? "Calibrated")
    }
    if spaces.remove("P3") != nil { scheme.notes.append("Display P3 was converted to sRGB") }
    scheme.notes += spaces.subtracting(["sRGB"]).sorted().map {
      "colours in the space \($0.quotedForMessage) were read as sRGB; iTerm2 may show them lighter"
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
  private struct Key: CodingKey {
    let stringValue: String
    var intValue: Int? { nil }

    init(stringValue: String) { self.stringValue = stringValue }
    init?(intValue: Int) { nil }
  }

  private struct Swatch: Decodable {
    var channels: [Double?] = []
    var space: String?

    init(from decoder: any Decoder) {
      guard let values = try? decoder.container(keyedBy: Key.self) else { return }
      space = try? values.decode(String.self, forKey: Key(stringValue: "Color Space"))
      channels = ["Red", "Green", "Blue"].map { name in
        let key = Key(stringValue: name + " Component")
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
    let values = try decoder.container(keyedBy: Key.self)
    let setting = Key(stringValue: "Use Separate Colors for Light and Dark Mode")
    usesVariants = try? values.decode(Bool.self, forKey: setting)
    for suffix in [""] + Self.variants {
      for key in (SchemeSlot.all + SchemeSlot.optional).map({ Self.key(of: $0) + suffix }) {
        swatches[key] = try values.decodeIfPresent(Swatch.self, forKey: Key(stringValue: key))
      }
    }
  }
}
