extension TerminalScheme {
  /// Colours for the roles that are not companions, chosen to look like the scheme.
  ///
  /// `background` and `text` are the scheme's own. If that pair passes AA, so does every other.
  package var roles: [(ColorRole, Color)] {
    let (surface, raised) = (surface(lift: 0.04), surface(lift: 0.09))
    func quieter(_ amount: Double, reaching ratio: Double) -> Color {
      let wanted = foreground.mixed(with: background, by: amount)
      let found = ContrastRequirement(ratio, on: background, surface, raised).nearest(to: wanted)
      // With text that barely passes, the nearest passing colour can be the louder of the two.
      return [found, foreground].compactMap(\.self)
        .min { $0.contrast(with: background) < $1.contrast(with: background) } ?? foreground
    }
    let isDark = appearance == .dark
    return [
      (.background, background), (.surface, surface), (.surfaceRaised, raised), (.text, foreground),
      (.textMuted, quieter(0.28, reaching: 4.5)), (.borderStrong, quieter(0.5, reaching: 3)),
      (.textDisabled, foreground.mixed(with: background, by: 0.55)),
      (.border, foreground.mixed(with: background, by: 0.76)),
      (.shadow, background.mixed(with: .black, by: isDark ? 0.5 : 0.18)),
      (.scrim, background.mixed(with: .black, by: isDark ? 0.3 : 0.1)),
    ] + tones
  }

  /// Blue, magenta, green, yellow, red and cyan. The bright form stands in for one that is hard to
  /// make out, as blue on black often is.
  private var tones: [(ColorRole, Color)] {
    guard let ansi else { return [] }
    let hues: [(Tone, Int)] = [
      (.primary, 4), (.accent, 5), (.success, 2), (.warning, 3), (.error, 1), (.info, 6),
    ]
    return hues.map { tone, index in
      let (normal, bright) = (ansi[index], ansi[index + 8])
      let ratio = normal.contrast(with: background)
      // Some schemes, Solarized among them, keep greys in the bright slots.
      let isBetter = bright.contrast(with: background) > ratio && bright.oklch.chroma > 0.05
      return (tone.fill, ratio < 3 && isBetter ? bright : normal)
    }
  }

  /// The background moved in lightness: towards the text if that stays readable, else away from it.
  private func surface(lift: Double) -> Color {
    let base = OKLab(background)
    let towards: Double = foreground.luminance > background.luminance ? 1 : -1
    // Near black, a step of OKLab lightness is too few sRGB levels to see.
    let start = towards > 0 ? max(base.lightness, 0.15) : base.lightness
    let least = min(foreground.contrast(with: background), 4.5)
    let choices = [start + lift * towards, base.lightness - lift * towards / 2].map {
      Color(clipping: base.withLightness($0.clamped(to: 0...1)).linear)
    }
    return choices.first { foreground.contrast(with: $0) >= least } ?? background
  }
}
