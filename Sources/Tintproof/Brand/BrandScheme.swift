/// The colours that a brand gives one appearance: every built-in role that is not a companion, and a
/// few companions for the hues in which the computed ones look wrong.
///
/// Theme files depend on these colours, so they are part of the file format and must not change.
struct BrandScheme: Sendable {
  let brand: Brand
  let appearance: Appearance
  let level: ContrastLevel
  /// In the order of a saved file.
  let roles: [(role: ColorRole, color: Color)]
  /// Whether the surfaces were changed because a colour of the brand was too close to one of them.
  let hasMovedSurfaces: Bool

  init(_ brand: Brand, appearance: Appearance, level: ContrastLevel) {
    let shades = BrandShades(brand, appearance: appearance)
    func fill(_ color: Color) -> Color {
      appearance == .light
        ? color.nearestFillWithPassingLabel(at: level)
        : Self.darkFill(for: color, on: shades.darkSurfaces[0], level: level)
    }
    let primary = fill(brand.primary)
    let accent = fill(brand.accent ?? Self.accent(for: brand.primary.oklch, appearance: appearance))
    let neutrals = BrandNeutrals(shades, avoiding: [primary, accent], level: level)
    var statuses = StatusSearch(
      primary: primary, accent: accent, neutrals: neutrals, appearance: appearance, level: level)
    let tones: [(role: ColorRole, color: Color)] =
      [(.primary, primary), (.accent, accent)]
      + zip(Tone.statuses, statuses.bestFills()).map { ($0.fill, $1) }

    self.brand = brand
    self.appearance = appearance
    self.level = level
    let companions =
      appearance == .light
      ? Self.lightCompanions(for: brand.primary.oklch, text: neutrals.text)
      : Self.darkCompanions(for: brand.primary.oklch, shades: shades)
    roles = (neutrals.roles + tones + companions).sorted { $0.role.row < $1.role.row }
    hasMovedSurfaces = neutrals.hasMovedSurfaces
  }

  /// Nil for a role that the brand leaves to be computed.
  subscript(role: ColorRole) -> Color? { roles.first { $0.role == role }?.color }

  /// The colour itself if it shows on the dark page and a label passes on it, or else the nearest
  /// colour of its hue for which both are true.
  private static func darkFill(for color: Color, on page: Color, level: ContrastLevel) -> Color {
    let shade = color.oklch
    // A black brand relies on contrast, so invert it instead of making it mid-grey.
    if shade.chroma < 0.03, shade.lightness < 0.35 {
      return Color(
        keepingHueOf: OKLCH(lightness: 0.96, chroma: min(shade.chroma, 0.01), hue: shade.hue))
    }
    let visible = ContrastRequirement(level.lineRatio, on: page).nearest(to: color) ?? .white
    guard !visible.hasPassingLabel(at: level) else { return visible }
    // A fill that is dark enough for a white label at AAA would not show on the page.
    return ContrastRequirement(level.textRatio, on: .black).nearest(to: color) ?? .white
  }

  /// A yellow that is dark enough to read is olive. So a yellow brand is only a background, and its
  /// text and marks are near-black.
  private static func lightCompanions(for brand: OKLCH, text: Color)
    -> [(role: ColorRole, color: Color)]
  {
    guard (85..<125).contains(brand.hue), brand.lightness > 0.8, brand.chroma > 0.15 else {
      return []
    }
    let selection = Color(keepingHueOf: OKLCH(lightness: 0.945, chroma: 0.1, hue: brand.hue))
    return [(.primaryText, text), (.link, text), (.focus, text), (.selection, selection)]
  }

  /// A faint dark tint of a warm hue is brown or olive. So the selection of a red brand is a deep
  /// red, and that of an orange or yellow brand is grey.
  private static func darkCompanions(for brand: OKLCH, shades: BrandShades)
    -> [(role: ColorRole, color: Color)]
  {
    guard brand.chroma > 0.1, (15..<125).contains(brand.hue) else { return [] }
    let deepRed = Color(keepingHueOf: OKLCH(lightness: 0.35, chroma: 0.125, hue: brand.hue - 4))
    return [(.selection, brand.hue < 33 ? deepRed : shades.color((0.36, 0.02)))]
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
