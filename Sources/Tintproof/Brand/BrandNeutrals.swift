/// A brand's surfaces, text and lines in one appearance.
struct BrandNeutrals {
  /// The page, the panel and the raised surface.
  let surfaces: [Color]
  let roles: [(role: ColorRole, color: Color)]
  /// The contrast that text needs on the surfaces.
  let textRequirement: ContrastRequirement
  /// Whether the surfaces were changed because a fill was too close to one of them.
  let hasMovedSurfaces: Bool

  /// In thousandths of lightness, like the steps between light surfaces.
  private static let usualLightSurfaces: [Int] = [975, 945, 1000]

  init(_ shades: BrandShades, avoiding fills: [Color], level: ContrastLevel) {
    let isDark = shades.appearance == .dark
    let lightnesses =
      isDark
      ? Self.usualLightSurfaces
      : Self.lightSurfaces { thousandths in
        let surface = shades.lightSurface(thousandths)
        return fills.allSatisfy { surface.distance(to: $0) >= ColorScheme.distinctDistance }
      }
    let surfaces = isDark ? shades.darkSurfaces : lightnesses.map(shades.lightSurface)
    // Darken lines and shadows as much as the darkest surface, or they would be invisible on it.
    let drop = max(Double(Self.usualLightSurfaces[1] - lightnesses[1]) / 1000, 0)
    func requirement(_ ratio: Double) -> ContrastRequirement {
      ContrastRequirement(ratio, on: surfaces[0], surfaces[1], surfaces[2])
    }

    self.surfaces = surfaces
    hasMovedSurfaces = lightnesses != Self.usualLightSurfaces
    textRequirement = requirement(level.textRatio)
    roles =
      zip(Surface.roles, surfaces).map { ($0, $1) }
      + ColorRole.core.compactMap { role in
        guard case .neutral(let light, let dark) = role.rule else { return nil }
        let shade = isDark ? dark : light
        let color = shades.color((shade.lightness * (1 - drop), shade.chroma))
        let passing = role.requiredRatio(at: level).flatMap { requirement($0).nearest(to: color) }
        return (role, passing ?? color)
      }
  }

  var text: Color { roles.first { $0.role == .text }?.color ?? textRequirement.bestExtreme }

  /// The lightness of the page, the panel and the raised surface. Each is as near to its usual step
  /// below the one above it as `isAllowed` permits.
  private static func lightSurfaces(where isAllowed: (Int) -> Bool) -> [Int] {
    func nearest(to wanted: Int, atMost limit: Int) -> Int {
      if isAllowed(wanted) { return wanted }
      return stride(from: limit, through: 700, by: -5)
        .sorted { abs($0 - wanted) < abs($1 - wanted) }.first(where: isAllowed) ?? wanted
    }
    let raised = nearest(to: 1000, atMost: 1000)
    let page = nearest(to: raised - 25, atMost: raised - 15)
    return [page, nearest(to: page - 30, atMost: page - 15), raised]
  }
}

/// Greys with a trace of a brand's hue.
struct BrandShades {
  let appearance: Appearance
  private let hue: Double
  /// How much of each shade's chroma is used, from 0 to 1.
  private let strength: Double

  init(_ brand: Brand, appearance: Appearance) {
    let primary = brand.primary.oklch
    self.appearance = appearance
    hue = primary.hue
    strength =
      brand.neutrals == .gray
      ? 0 : min(primary.chroma / 0.1, 1) * Self.strength(ofHue: primary.hue, in: appearance)
  }

  private static func strength(ofHue hue: Double, in appearance: Appearance) -> Double {
    switch (appearance, hue) {
    // A dark red or orange is brown, and a dark yellow is olive, so these stay almost grey.
    case (.dark, ..<135), (.dark, 350...): 0.15
    case (.dark, 135..<170): 0.5
    // A pale red is pink, and a pale yellow or lime looks dirty.
    case (.light, ..<40), (.light, 350...), (.light, 90..<135): 0.3
    case (.light, 135..<170): 0.65
    default: 1
    }
  }

  func color(_ shade: RoleDefinition.Shade) -> Color {
    Color(
      keepingHueOf: OKLCH(lightness: shade.lightness, chroma: shade.chroma * strength, hue: hue))
  }

  /// The page, the panel and the raised surface in dark mode. The darker they are, the more brands
  /// stay exact on them.
  var darkSurfaces: [Color] { [(0.18, 0.012), (0.225, 0.015), (0.275, 0.018)].map(color) }

  func lightSurface(_ thousandths: Int) -> Color {
    let lightness = Double(thousandths) / 1000
    return color((lightness, min((1 - lightness) * 0.2, 0.011)))
  }
}
