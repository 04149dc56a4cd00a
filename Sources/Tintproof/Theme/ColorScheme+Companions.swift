extension ColorScheme {
  /// The OKLab distance under which two colours are too easily taken for each other.
  package static let distinctDistance: Double = 0.05

  /// What a foreground must reach on all its grounds, or `nil` if it is exempt or a ground.
  package func requirement(for role: ColorRole) -> ContrastRequirement? {
    guard let ratio = role.requiredRatio(at: level) else { return nil }
    if role.isLabel, let ground = role.source {
      return ContrastRequirement(ratio, on: self[ground])
    }
    return ContrastRequirement(ratio, on: self[.background], self[.surface], self[.surfaceRaised])
  }

  /// The computed colour of a companion. Where nothing passes, it is what comes closest, so that
  /// a refused theme can still be drawn and mended.
  func companion(_ role: ColorRole, of source: Color) -> Color {
    if role.isLabel { return source.label(at: level) }
    guard let requirement = requirement(for: role) else { return selection(tinting: source) }
    return requirement.nearest(to: source) ?? requirement.bestExtreme
  }

  func standsApart(_ color: Color) -> Bool {
    let lab = OKLab(color)
    return Surface.all.allSatisfy {
      lab.distance(to: OKLab(self[$0.role])) >= Self.distinctDistance
    }
  }

  /// A quiet tint just past the surfaces, towards the text, that takes a label.
  private func selection(tinting primary: Color) -> Color {
    let isDark = self[.background].label(at: .aa).luminance > 0.5
    let lightnesses = Surface.all.lazy.map { OKLab(self[$0.role]).lightness }
    let start = isDark ? (lightnesses.max() ?? 0) + 0.07 : (lightnesses.min() ?? 1) - 0.05
    let hue = OKLab(primary)
    let tint = hue.scalingChroma(by: min(0.5, (isDark ? 0.07 : 0.055) / max(hue.chroma, 0.001)))
    // Try lightnesses ever further from the start, on each side in turn.
    for step in 0..<200 {
      let lightness =
        start + Double(step.isMultiple(of: 2) == isDark ? 1 : -1) * Double(step / 2) / 100
      guard (0...1).contains(lightness) else { continue }
      let color = Color(clipping: tint.withLightness(lightness).linear)
      if color.takesLabel(at: level), standsApart(color) { return color }
    }
    return primary
  }
}
