import TintproofJSON

/// The roles that a brand's theme writes for one appearance.
struct BrandSide {
  private let brand: Color
  private let level: ContrastLevel
  private let primary: Color
  private let neutrals: BrandNeutrals
  private let tones: [(role: ColorRole, color: Color)]

  init(brand: Color, appearance: Appearance, level: ContrastLevel) {
    self.brand = brand
    self.level = level
    let wanted = appearance == .light ? brand : Self.darkTwin(of: brand)
    primary = wanted.nearestFillTakingLabel(at: level)
    neutrals = BrandNeutrals(brand: brand, avoiding: primary, appearance: appearance, level: level)
    let accent = Self.accent(for: brand.oklch, appearance: appearance)
      .nearestFillTakingLabel(at: level)
    let statuses = StatusSearch(
      primary: primary, accent: accent, text: neutrals.textRequirement, appearance: appearance,
      level: level)
    tones =
      [(.primary, primary), (.accent, accent)]
      + zip(Tone.statuses, statuses.bestFills()).map { ($0.fill, $1) }
  }

  /// The side as a theme file gives it.
  var roles: JSONValue {
    .object(
      (neutrals.roles + tones).sorted { $0.role.index < $1.role.index }.map { role, color in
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
  private static func darkTwin(of brand: Color) -> Color {
    var twin = brand.oklch
    guard twin.lightness < 0.7 else { return brand }
    // A brand of black or grey is about contrast, so it turns over instead of going mid-grey.
    twin.lightness =
      twin.chroma < 0.03 ? (1.05 - 0.5 * twin.lightness).clamped(to: 0.75...0.95) : 0.72
    return Color(keepingHueOf: twin)
  }

  /// Violet, magenta and teal are the hues that no status has. Each brand gets one far from its own.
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
