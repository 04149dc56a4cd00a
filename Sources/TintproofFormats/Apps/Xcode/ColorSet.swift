import Tintproof
import TintproofJSON

/// The `Contents.json` of a `.colorset`: one colour, with variants for appearances and devices.
struct ColorSet {
  /// What one variant holds.
  enum Value {
    case color(Result<CSSColor, TokenError>)
    /// The name of a system colour, whose value depends on the version of the system.
    case system(String)
  }

  struct Variant {
    let value: Value
    let idiom: String
    let appearance: Appearance?
    let isHighContrast: Bool
    /// Whether it is only for wide-gamut displays or for one language.
    let isSpecialized: Bool
    /// A component written as `"1"`, where its author probably meant 100%.
    let doubtfulOne: FileValue?
  }

  /// The name of the high-contrast variants for `--scheme`.
  static let highContrast: String = "high-contrast"
  private static let variantLimit: Int = 256
  /// The CSS space for each of Xcode's. Both grey spaces have the transfer curve of sRGB.
  private static let spaces: [String: String] = [
    "srgb": "srgb", "extended-srgb": "srgb", "extended-linear-srgb": "srgb-linear",
    "display-p3": "display-p3", "gray-gamma-22": "srgb", "extended-gray": "srgb",
  ]

  let path: [String]
  /// The variants that have a colour. Xcode also saves the empty slots.
  let variants: [Variant]

  /// The values of `--scheme` that choose other variants.
  var schemes: [String] {
    variants.flatMap { [$0.idiom] + ($0.isHighContrast ? [Self.highContrast] : []) }
  }

  /// A file that is not a colour set gives a colour that cannot be read.
  init(_ source: ImportSource, path: [String]) throws(ImportError) {
    self.path = path
    guard let root = try? FileValue(source), let list = root["colors"]?.node.elements else {
      let problem = source.document.problems.first
      if problem?.isLimit == true { _ = try source.requireJSON() }
      let error = TokenError(
        message: problem?.message ?? "a colour set needs a list of \"colors\"", help: problem?.help,
        file: TokenFile(path: source.path, source: source.document.source),
        range: problem?.range ?? 0..<0)
      // Xcode saves a set whose slots were all removed with nothing but "info".
      variants =
        source.json?["info"] != nil && source.json?["colors"] == nil ? [] : [Variant(error)]
      return
    }
    guard list.count <= Self.variantLimit else {
      throw .tooMany(
        "variants of one colour", limit: Self.variantLimit, at: source.location(of: root.node.range)
      )
    }
    variants = list.compactMap { Self.variant(FileValue(node: $0, file: root.file)) }
  }

  /// The variant for a mode. Without a `scheme`, it is the universal one, or else the Mac's.
  func variant(for appearance: Appearance, scheme: String?) -> Variant? {
    let idioms = [scheme, "universal", "mac", "iphone", "ipad"]
    func rank(_ variant: Variant) -> (Int, Int, Int, Int) {
      (
        idioms.firstIndex(of: variant.idiom) ?? idioms.count, variant.appearance == nil ? 1 : 0,
        variant.isHighContrast ? 0 : 1, variant.isSpecialized ? 1 : 0
      )
    }
    return variants.filter {
      $0.appearance != appearance.opposite && (!$0.isHighContrast || scheme == Self.highContrast)
    }.min { rank($0) < rank($1) }
  }

  private static func variant(_ entry: FileValue) -> Variant? {
    guard let color = entry["color"] else { return nil }
    func trait(_ name: String) -> String? {
      entry["appearances"]?.elements.first { $0["appearance"]?.string == name }?["value"]?.string
    }
    return Variant(
      value: color["reference"]?.string.map(Value.system)
        ?? .color(Result { () throws(TokenError) in try self.color(color) }),
      idiom: entry["idiom"]?.string?.lowercased() ?? "universal",
      appearance: trait("luminosity").flatMap { Appearance(rawValue: $0.lowercased()) },
      isHighContrast: trait("contrast")?.lowercased() == "high",
      isSpecialized: entry["locale"] != nil
        || entry["display-gamut"]?.string?.lowercased() == "display-p3",
      doubtfulOne: color["components"].flatMap(doubtfulOne))
  }

  /// A `"1"` is no surprise beside other 8-bit values, as in 1, 122, 255.
  private static func doubtfulOne(in components: FileValue) -> FileValue? {
    if let alpha = components["alpha"], alpha.string == "1" { return alpha }
    let channels = components.members.filter { $0.key != "alpha" }.map(\.value)
    let areFractions = channels.allSatisfy { ($0.string.flatMap { Double($0) } ?? 0) <= 1 }
    return areFractions ? channels.first { $0.string == "1" } : nil
  }

  private static func color(_ color: FileValue) throws(TokenError) -> CSSColor {
    let name = color["color-space"]?.string?.lowercased() ?? "srgb"
    guard let space = spaces[name] else {
      throw (color["color-space"] ?? color).tokenError(
        "\(name.quotedForMessage) is not a colour space of Xcode",
        help: "the spaces are \(spaces.keys.sorted().listed())")
    }
    guard let components = color["components"] else {
      throw color.tokenError("the colour has no \"components\"")
    }
    var channels: [String] = []
    for key in name.contains("gray") ? ["white", "white", "white"] : ["red", "green", "blue"] {
      guard let value = components[key] else {
        throw components.tokenError("a colour in \(name) needs \"\(key)\"")
      }
      channels.append("\(try fraction(value, isExtended: name.hasPrefix("extended")))")
    }
    var alpha = 1.0
    if let value = components["alpha"] { alpha = try fraction(value, isExtended: false) }
    let text = "color(\(space) \(channels.joined(separator: " ")) / \(alpha))"
    guard let css = try? CSSColor(parsing: text) else {
      throw components.tokenError("the components are too large for a colour")
    }
    return css
  }

  /// Xcode goes by the spelling of a string: `"0x80"` and `"128"` are out of 255, and only a
  /// decimal point makes a fraction. So `"1"` is 1/255. Xcode 9 saved fractions as JSON numbers.
  private static func fraction(_ value: FileValue, isExtended: Bool) throws(TokenError) -> Double {
    let number = value.node.number ?? value.string.flatMap { fraction(spelled: $0.trimmed) }
    guard let number, number.isFinite, isExtended || (0...1).contains(number) else {
      throw value.tokenError(
        number == nil ? "this component is not a number" : "this component is out of range",
        help: #"write "0.000" to "1.000", "0" to "255", or "0x00" to "0xFF""#)
    }
    return number
  }

  private static func fraction(spelled text: String) -> Double? {
    let isHex = text.lowercased().hasPrefix("0x")
    if let byte = isHex ? Int(text.dropFirst(2), radix: 16) : Int(text) {
      return Double(byte) / 255
    }
    return isHex ? nil : Double(text)
  }
}

extension ColorSet.Variant {
  fileprivate init(_ error: TokenError) {
    self.init(
      value: .color(.failure(error)), idiom: "universal", appearance: nil, isHighContrast: false,
      isSpecialized: false, doubtfulOne: nil)
  }
}
