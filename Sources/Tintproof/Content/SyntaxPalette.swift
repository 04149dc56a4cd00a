/// Computes the colours of code, from the theme's ANSI colours or else from its tones.
struct SyntaxPalette {
  /// The slots that terminal editors use: magenta, blue, green, yellow, red and cyan.
  private static let ansiSlots: [ColorRole: Int] = [
    .syntaxKeyword: 5, .syntaxFunction: 4, .syntaxString: 2, .syntaxType: 3, .syntaxNumber: 1,
    .syntaxProperty: 6,
  ]

  /// Changes to try on a colour that looks like another, from the smallest. Contrast is added in
  /// OKLab lightness, and the hue turns in degrees.
  private static let adjustments: [(contrast: Double, turn: Double)] = [
    (0, 0), (0.03, 0), (0, 15), (0, -15), (0.06, 0), (0.04, 20), (0.04, -20), (0.09, 0), (-0.06, 0),
    (0, 40), (0, -40), (0.13, 0), (0.08, 40), (0.08, -40), (0, 80), (0, -80), (0.18, 0), (0, 180),
  ]

  private let scheme: ColorScheme
  private let requirement: ContrastRequirement

  init(_ scheme: ColorScheme) {
    self.scheme = scheme
    requirement = scheme.syntaxRequirement
  }

  var colors: [ColorRole: Color] {
    var colors: [ColorRole: Color] = [:]
    for role in ColorRole.syntaxHues { colors[role] = scheme.givenColor(of: role) }
    let given = Array(colors.values)
    let wanted = scheme.content.ansi.map(colors(fromANSI:)) ?? SyntaxDesign(scheme).colors

    // An ANSI colour that passes stays exact, even if the theme has another one like it.
    for (role, color) in wanted where scheme.content.ansi != nil && colors[role] == nil {
      if requirement.isMet(by: color), isDistinct(color, from: given) { colors[role] = color }
    }
    for role in ColorRole.syntaxHues where colors[role] == nil {
      colors[role] = wanted[role].map { color(near: $0, apartFrom: Array(colors.values)) }
    }
    colors[.syntaxComment] = comment(beside: Array(colors.values))
    colors[.syntaxOperator] = requirement.nearestOrBest(
      to: scheme[.textMuted].mixed(with: scheme[.text], by: 0.4))
    return colors
  }

  /// The bright form replaces a colour that fails, if it passes and has the same hue. Some schemes
  /// keep greys or other hues in the bright slots.
  private func colors(fromANSI ansi: [Color]) -> [ColorRole: Color] {
    Self.ansiSlots.mapValues { slot in
      let normal = ansi[slot]
      let bright = ansi[slot + 8]
      let isSameHue = bright.oklch.hasHue && bright.oklch.hueGap(to: normal.oklch.hue) < 20
      return !requirement.isMet(by: normal) && requirement.isMet(by: bright) && isSameHue
        ? bright : normal
    }
  }

  /// Bright black if the theme has a quiet one, and otherwise the faintest muted text that passes.
  private func comment(beside code: [Color]) -> Color {
    let page = scheme[.background]
    if let gray = scheme.content.ansi?[8], gray.oklch.chroma < 0.1,
      gray.contrast(with: page) < scheme[.text].contrast(with: page)
    {
      return requirement.comment(near: gray, beside: code) ?? requirement.bestExtreme
    }
    var faint = scheme[.textMuted].oklch
    faint.lightness = (faint.lightness + page.oklch.lightness) / 2
    return requirement.nearestOrBest(to: Color(keepingHueOf: faint))
  }

  /// The first adjustment of `wanted` that passes and is distinct, or else the most distinct one.
  private func color(near wanted: Color, apartFrom others: [Color]) -> Color {
    let start = requirement.nearestOrBest(to: wanted)
    var best = (color: start, distance: 0.0)
    for (contrast, turn) in Self.adjustments {
      var moved = wanted.oklch
      moved.lightness = start.oklch.lightness + (scheme.hasDarkPage ? contrast : -contrast)
      moved.lightness = moved.lightness.clamped(to: 0...1)
      moved.hue += turn
      let color =
        contrast == 0 && turn == 0
        ? start : requirement.nearestOrBest(to: Color(keepingHueOf: moved))
      if isDistinct(color, from: others) { return color }
      let distance = others.map(color.distance).min() ?? 0
      if distance > best.distance { best = (color, distance) }
    }
    return best.color
  }

  private func isDistinct(_ color: Color, from others: [Color]) -> Bool {
    others.allSatisfy { color.distance(to: $0) >= ColorScheme.distinctDistance }
  }
}

extension ContrastRequirement {
  /// The nearest passing colour to a scheme's comment colour, or `nil` if none passes.
  ///
  /// A faint comment that is made to pass becomes as light as the code. It then loses as much of its
  /// hue as it must to stay apart from the colours of `code`.
  package func comment(near color: Color, beside code: [Color]) -> Color? {
    guard let passing = nearest(to: color), passing != color else { return nearest(to: color) }
    func clearance(_ color: Color) -> Double { min(code.map(color.distance).min() ?? 1, 0.06) }
    var best = passing
    for share in [0.75, 0.5, 0.25, 0.1] {
      var faded = passing.oklch
      faded.chroma *= share
      guard let candidate = nearest(to: Color(keepingHueOf: faded)) else { continue }
      if clearance(candidate) > clearance(best) { best = candidate }
    }
    return best
  }
}
