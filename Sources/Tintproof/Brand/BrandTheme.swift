import TintproofJSON

/// A whole light and dark theme made from one colour. It passes for any colour.
///
/// ```swift
/// let made = BrandTheme(id: "acme", brand: "#D9480F")
/// try made.theme.write(toFile: "acme.json")
/// for note in made.notes { print(note) }
/// ```
public struct BrandTheme: Sendable, Hashable {
  /// The theme. Its file has the brand in the palette, and leaves companions to be computed.
  public let theme: Theme
  /// Notes for the brand's owner, such as that the fill was changed to pass AAA. Usually empty.
  public let notes: [String]

  /// Makes the theme.
  ///
  /// - Parameters:
  ///   - id: The theme's id.
  ///   - name: The name that people see. By default `acme-labs` gives `Acme Labs`.
  ///   - brand: The light `primary`. It moves only at AAA, and only if no label passes on it.
  ///   - level: The level to pass.
  public init(id: String, name: String? = nil, brand: Color, level: ContrastLevel = .aa) {
    let light = BrandScheme(brand: brand, appearance: .light, level: level)
    let dark = BrandScheme(brand: brand, appearance: .dark, level: level)
    var theme = Self.load([
      "level": .string(level.rawValue), "palette": ["brand": .string(brand.description)],
      "light": light.roles, "dark": dark.roles,
    ])
    theme.id = id
    theme.name = name ?? Self.name(for: id)
    self.theme = theme
    notes = light.notes
  }

  /// Uses the loader so that ``Theme/json()`` keeps the palette and its alias.
  private static func load(_ document: JSONValue) -> Theme {
    do {
      var theme = try Theme(json: document.text(indented: false))
      // The user never sees this JSON, so findings must not point into it.
      theme.provenance.locate = { _, _ in nil }
      theme.provenance.locateFile = { nil }
      return theme
    } catch {
      preconditionFailure("a document of built-in roles and hex colours must load: \(error)")
    }
  }

  private static func name(for id: String) -> String {
    let words = id.split { "-_ ".contains($0) }.map { $0.prefix(1).uppercased() + $0.dropFirst() }
    return words.isEmpty ? id : words.joined(separator: " ")
  }
}

/// The roles that a brand's theme writes for one appearance.
private struct BrandScheme {
  private let brand: Color
  private let level: ContrastLevel
  private let primary: Color
  private let neutrals: BrandNeutrals
  private let tones: [(role: ColorRole, color: Color)]

  init(brand: Color, appearance: Appearance, level: ContrastLevel) {
    self.brand = brand
    self.level = level
    let wanted = appearance == .light ? brand : Self.darkVariant(of: brand)
    primary = wanted.nearestFillWithPassingLabel(at: level)
    neutrals = BrandNeutrals(brand: brand, avoiding: primary, appearance: appearance, level: level)
    let accent = Self.accent(for: brand.oklch, appearance: appearance)
      .nearestFillWithPassingLabel(at: level)
    let statuses = StatusSearch(
      primary: primary, accent: accent, text: neutrals.textRequirement, appearance: appearance,
      level: level)
    tones =
      [(.primary, primary), (.accent, accent)]
      + zip(Tone.statuses, statuses.bestFills()).map { ($0.fill, $1) }
  }

  /// The mode as a theme file gives it.
  var roles: JSONValue {
    .object(
      (neutrals.roles + tones).sorted { $0.role.row < $1.role.row }.map { role, color in
        let isBrand = role == .primary && color == brand
        return JSONValue.Member(role.name, .string(isBrand ? "{brand}" : color.description))
      })
  }

  var notes: [String] {
    var notes: [String] = []
    if primary != brand {
      let best = ContrastRatio(brand.contrast(with: brand.label(at: level)))
      notes.append(
        "no label passes \(level.rawValue) on \(brand) (\(best) at best), so the light primary is "
          + "\(primary), the nearest colour of its hue that takes one")
    }
    if neutrals.hasMovedSurfaces {
      notes.append("\(brand) is as pale as a page, so the light surfaces were moved away from it")
    }
    return notes
  }

  /// The brand itself if it is bright enough for a dark page, and otherwise its hue, lighter.
  private static func darkVariant(of brand: Color) -> Color {
    var variant = brand.oklch
    guard variant.lightness < 0.7 else { return brand }
    // A black or grey brand relies on contrast, so invert it instead of making it mid-grey.
    variant.lightness =
      variant.chroma < 0.03 ? (1.05 - 0.5 * variant.lightness).clamped(to: 0.75...0.95) : 0.72
    return Color(keepingHueOf: variant)
  }

  /// No status uses violet, magenta or teal. Choose one of them that is far from the brand's hue.
  private static func accent(for brand: OKLCH, appearance: Appearance) -> Color {
    let hue: Double =
      switch brand.hue {
      case _ where brand.chroma < 0.02: 285
      case ..<125, 345...: 295
      case 125..<180: 315
      case 180..<280: 335
      default: 200
      }
    return Color(
      keepingHueOf: OKLCH(
        lightness: appearance == .light ? 0.52 : 0.78,
        chroma: brand.chroma.clamped(to: 0.12...0.16),
        hue: hue))
  }
}
