/// Surfaces, text and lines with a trace of the brand's hue.
struct BrandNeutrals {
  private typealias Shade = RoleDefinition.Shade

  let roles: [(role: ColorRole, color: Color)]
  /// The contrast that text needs on the surfaces.
  let textRequirement: ContrastRequirement
  /// Whether the surfaces were changed because the brand colour was too close to one of them.
  let hasMovedSurfaces: Bool

  private static let darkSurfaces: [Shade] = [(0.2, 0.01), (0.245, 0.013), (0.305, 0.016)]
  /// In thousandths of lightness, like the steps between light surfaces.
  private static let usualLightSurfaces: [Int] = [975, 945, 1000]

  init(brand: Color, avoiding primary: Color, appearance: Appearance, level: ContrastLevel) {
    let brand = brand.oklch
    // A yellow or lime tint looks dirty sooner than any other.
    let strength = min(brand.chroma / 0.1, 1) * ((90..<135).contains(brand.hue) ? 0.65 : 1)
    func tinted(_ shade: Shade) -> Color {
      Color(
        keepingHueOf: OKLCH(
          lightness: shade.lightness, chroma: shade.chroma * strength, hue: brand.hue))
    }
    func lightSurface(_ thousandths: Int) -> Color {
      let lightness = Double(thousandths) / 1000
      return tinted((lightness, min((1 - lightness) * 0.2, 0.011)))
    }
    let lightnesses =
      appearance == .dark
      ? Self.usualLightSurfaces
      : Self.lightSurfaces {
        lightSurface($0).distance(to: primary) >= ColorScheme.distinctDistance
      }
    let surfaces =
      appearance == .dark ? Self.darkSurfaces.map(tinted) : lightnesses.map(lightSurface)
    // Darken lines and shadows as much as the darkest surface, or they would be invisible on it.
    let drop = max(Double(Self.usualLightSurfaces[1] - lightnesses[1]) / 1000, 0)
    func requirement(_ ratio: Double) -> ContrastRequirement {
      ContrastRequirement(ratio, on: surfaces[0], surfaces[1], surfaces[2])
    }

    hasMovedSurfaces = lightnesses != Self.usualLightSurfaces
    textRequirement = requirement(level.textRatio)
    roles =
      zip(Surface.all, surfaces).map { ($0.role, $1) }
      + ColorRole.core.compactMap { role in
        guard case .neutral(let light, let dark) = role.rule else { return nil }
        let shade = appearance == .light ? light : dark
        let color = tinted((shade.lightness * (1 - drop), shade.chroma))
        let passing = role.requiredRatio(at: level).flatMap { requirement($0).nearest(to: color) }
        return (role, passing ?? color)
      }
  }

  /// The lightness of the page, the panel and the raised surface. Each is as near to its usual step
  /// below the one above it as `isAllowed` permits.
  private static func lightSurfaces(where isAllowed: (Int) -> Bool) -> [Int] {
    func nearest(to wanted: Int, atMost limit: Int) -> Int {
      stride(from: limit, through: 750, by: -5)
        .sorted { abs($0 - wanted) < abs($1 - wanted) }.first(where: isAllowed) ?? wanted
    }
    let raised = nearest(to: 1000, atMost: 1000)
    let page = nearest(to: raised - 25, atMost: raised - 15)
    return [page, nearest(to: page - 30, atMost: page - 15), raised]
  }
}
