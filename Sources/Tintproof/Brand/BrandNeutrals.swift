/// Surfaces, text and lines with a trace of the brand's hue.
struct BrandNeutrals {
  private typealias Shade = (lightness: Double, chroma: Double)

  let roles: [(role: ColorRole, color: Color)]
  /// What words must reach on the surfaces.
  let textRequirement: ContrastRequirement
  /// Whether the brand was so like a surface that the surfaces had to make way.
  let hasMovedSurfaces: Bool

  /// In OKLCH, with the chroma that a vivid brand gives.
  private static let shades: [(role: ColorRole, light: Shade, dark: Shade)] = [
    (.text, (0.24, 0.02), (0.94, 0.008)),
    (.textMuted, (0.47, 0.022), (0.75, 0.018)),
    (.textDisabled, (0.67, 0.015), (0.53, 0.016)),
    (.border, (0.845, 0.016), (0.39, 0.018)),
    (.borderStrong, (0.6, 0.022), (0.6, 0.022)),
    (.shadow, (0.8, 0.016), (0.11, 0.008)),
    (.scrim, (0.875, 0.012), (0.155, 0.008)),
  ]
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
    func paper(_ thousandths: Int) -> Color {
      let lightness = Double(thousandths) / 1000
      return tinted((lightness, min((1 - lightness) * 0.2, 0.011)))
    }
    let papers =
      appearance == .dark
      ? Self.usualLightSurfaces
      : Self.lightSurfaces { paper($0).distance(to: primary) >= ColorScheme.distinctDistance }
    let surfaces = appearance == .dark ? Self.darkSurfaces.map(tinted) : papers.map(paper)
    // Lines and shadows sink with the darkest surface, or they would vanish on it.
    let drop = max(Double(Self.usualLightSurfaces[1] - papers[1]) / 1000, 0)
    func requirement(_ ratio: Double) -> ContrastRequirement {
      ContrastRequirement(ratio, on: surfaces[0], surfaces[1], surfaces[2])
    }

    hasMovedSurfaces = papers != Self.usualLightSurfaces
    textRequirement = requirement(level.textRatio)
    roles =
      zip(Surface.all, surfaces).map { ($0.role, $1) }
      + Self.shades.map { role, light, dark in
        let shade = appearance == .light ? light : dark
        let color = tinted((shade.lightness * (1 - drop), shade.chroma))
        let passing = role.requiredRatio(at: level).flatMap { requirement($0).nearest(to: color) }
        return (role, passing ?? color)
      }
  }

  /// The page, the panel and the raised surface: each as near its usual step below the last as
  /// `isAllowed` lets it be.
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
