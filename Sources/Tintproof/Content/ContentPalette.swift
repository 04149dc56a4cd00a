/// Computes the content roles that no theme gives: tints, and the colours of diffs, code and charts.
///
/// A theme file that has a `brand` depends on these results, so they must not change. Every search
/// tries eight-bit colours in a fixed order, and a rounding error cannot decide between them.
struct ContentPalette {
  private let scheme: ColorScheme

  init(_ scheme: ColorScheme) {
    self.scheme = scheme
  }

  /// The colour of `role`, along with any others that have to be chosen together with it.
  func colors(including role: ColorRole) -> [ColorRole: Color] {
    switch role.group {
    case .syntax: SyntaxPalette(scheme).colors
    case .charts: ChartPalette(scheme).colors
    case .diff: [role: GroundPalette(scheme).diffBackground(role)]
    default: [role: GroundPalette(scheme).tint(role)]
    }
  }

  /// The nearest colour with the hue of `color` that passes as `role`: on the surfaces, and for
  /// syntax also on the diff backgrounds if any colour can.
  func passing(_ color: Color, as role: ColorRole) -> Color {
    let requirement =
      role.group == .syntax ? scheme.syntaxRequirement : scheme.requirement(for: role)
    return requirement?.nearestOrBest(to: color) ?? color
  }
}

extension ColorRole {
  /// The four backgrounds of a diff.
  static let diffBackgrounds: [ColorRole] = content.filter { $0.group == .diff }
  /// The colours of a chart's series, in order.
  static let chartSeries: [ColorRole] = content.filter { $0.group == .charts }
  /// The syntax roles that must be told apart, from the most prominent to the least.
  package static let syntaxHues: [ColorRole] = [
    .syntaxKeyword, .syntaxFunction, .syntaxString, .syntaxType, .syntaxNumber, .syntaxProperty,
  ]
}

extension ColorScheme {
  /// Whether the page is dark. A theme's dark mode does not have to be.
  var hasDarkPage: Bool { Appearance(background: self[.background]) == .dark }

  /// The contrast that code needs on the surfaces and the diff backgrounds. If no colour passes on
  /// all of them, it covers only the surfaces.
  var syntaxRequirement: ContrastRequirement {
    let ratio = level.textRatio
    let grounds = (Surface.roles + ColorRole.diffBackgrounds).map { self[$0] }
      .sorted { $0.luminance < $1.luminance }
    // A colour passes on all if it is lighter than all, darker than all, or in a wide enough gap.
    let ends = (grounds[0], grounds[grounds.count - 1])
    let gap = zip(grounds, grounds.dropFirst()).first { $0.contrast(with: $1) > ratio * ratio }
    let (darker, lighter) = gap ?? ends
    let onAll = ContrastRequirement(ratio, on: darker, lighter, lighter)
    if let sample = onAll.nearest(to: self[.text]),
      grounds.allSatisfy({ sample.contrast(with: $0) >= ratio })
    {
      return onAll
    }
    return ContrastRequirement(ratio, on: self[.background], self[.surface], self[.surfaceRaised])
  }

  /// The chroma of a typical colour in this theme, kept within what suits code and charts.
  var typicalChroma: Double {
    let tones = [Tone.primary, .accent, .success, .error].map { self[$0.fill].oklch.chroma }
    return (tones.reduce(0, +) / Double(tones.count)).clamped(to: 0.09...0.16)
  }
}

extension ContrastRequirement {
  /// The nearest passing colour of the same hue, or black or white if no colour passes.
  func nearestOrBest(to color: Color) -> Color { nearest(to: color) ?? bestExtreme }
}

extension OKLCH {
  /// Whether the colour is more than a tinted grey.
  var hasHue: Bool { chroma >= 0.04 }

  /// How near the hue is to yellow: 1 at yellow, and 0 from red and from teal on. These hues look
  /// clean only when they are light.
  var yellowness: Double { max(1 - hueGap(to: 105) / 85, 0) }

  /// Dark yellow is olive. Turned towards orange, it still reads as gold.
  var avoidingOlive: OKLCH {
    guard (60..<118).contains(hue) else { return self }
    return OKLCH(lightness: lightness, chroma: chroma, hue: 60 + (hue - 60) * 0.3)
  }

  /// The angle to another hue, from 0 to 180 degrees.
  func hueGap(to other: Double) -> Double { abs((hue - other).remainder(dividingBy: 360)) }
}
