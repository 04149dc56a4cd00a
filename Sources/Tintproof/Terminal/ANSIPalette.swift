extension Theme {
  /// The 16 ANSI colours that the theme gives, or else a palette that is derived from its tones.
  package func ansiPalette(for appearance: Appearance) -> [Color] {
    if let own = ansi[appearance], own.count == ANSIColors.count { return own }
    return ANSIPalette(scheme: self[appearance], level: level).colors
  }
}

/// Derives a terminal palette from a scheme's tones.
private struct ANSIPalette {
  private typealias Pair = (normal: Color, bright: Color)

  /// The range of hues that people call by one name, such as red. Angles are OKLCH degrees.
  private struct Hue {
    let center: Double
    let tolerance: Double
    /// The tone to try first, because programs use this colour with that meaning.
    let tone: Tone

    func includes(_ color: OKLCH) -> Bool {
      let turn = abs(color.hue - center)
      return color.chroma >= 0.06 && min(turn, 360 - turn) <= tolerance
    }
  }

  /// Red, green, yellow, blue, magenta and cyan.
  private static let hues: [Hue] = [
    Hue(center: 24, tolerance: 14, tone: .error), Hue(center: 148, tolerance: 17, tone: .success),
    Hue(center: 88, tolerance: 18, tone: .warning), Hue(center: 258, tolerance: 16, tone: .info),
    Hue(center: 328, tolerance: 16, tone: .accent), Hue(center: 200, tolerance: 14, tone: .info),
  ]
  /// The OKLCH lightness between a normal and a bright colour: four times the smallest visible
  /// difference.
  private static let brightStep: Double = 0.08

  private let scheme: ColorScheme
  private let isDark: Bool
  private let requirement: ContrastRequirement

  init(scheme: ColorScheme, level: ContrastLevel) {
    let background = scheme[.background]
    self.scheme = scheme
    isDark = Appearance(background: background) == .dark
    // AA is possible on every background, but AAA is not possible on a mid-tone one.
    let most = background.contrast(with: isDark ? .white : .black)
    let reached = most > level.textRatio + 1 ? level : .aa
    requirement = ContrastRequirement(reached.textRatio, on: background)
  }

  var colors: [Color] {
    let hued = Self.hues.map { readablePair(from: source(of: $0), step: Self.brightStep) }
    let pairs = [blacks] + hued + [whites]
    return pairs.map(\.normal) + pairs.map(\.bright)
  }

  /// Programs use bright black for comments, so it must be readable on a dark background too.
  private var blacks: Pair {
    guard isDark else { return readablePair(from: gray(0.25), step: 0.27) }
    let raised = min(scheme[.background].oklch.lightness + Self.brightStep, 0.4)
    return (Color(gray(raised)), readable(gray(0.62)))
  }

  private var whites: Pair {
    isDark ? readablePair(from: gray(0.86), step: 0.12) : (Color(gray(0.8)), Color(gray(0.98)))
  }

  private func gray(_ lightness: Double) -> OKLCH {
    let tint = scheme[.textMuted].oklch
    return OKLCH(lightness: lightness, chroma: min(tint.chroma, 0.015), hue: tint.hue)
  }

  /// The colour to start from: a tone with this hue, or else the hue at the status tones' average
  /// lightness and chroma.
  private func source(of hue: Hue) -> OKLCH {
    let statuses = Tone.statuses.map { scheme[$0.text].oklch }
    func mean(_ part: (OKLCH) -> Double) -> Double {
      statuses.map(part).reduce(0, +) / Double(statuses.count)
    }
    var color =
      ([hue.tone] + scheme.tones).lazy.map { scheme[$0.text].oklch }.first(where: hue.includes)
      ?? OKLCH(lightness: mean(\.lightness), chroma: max(mean(\.chroma), 0.1), hue: hue.center)
    // Clamp the lightness. Closer to white or black, sRGB has too little chroma to tell hues apart.
    color.lightness =
      isDark ? min(max(color.lightness, 0.6), 0.8) : min(max(color.lightness, 0.42), 0.6)
    return color
  }

  /// A normal and a bright colour, both readable. On a light background the bright one may not be
  /// able to get lighter, so the normal one is darkened instead.
  private func readablePair(from source: OKLCH, step: Double) -> Pair {
    func moved(_ color: Color, by change: Double) -> Color {
      var target = source
      target.lightness = color.oklch.lightness + change
      return readable(target)
    }
    var normal = readable(source)
    let bright = moved(normal, by: step)
    let gain = bright.oklch.lightness - normal.oklch.lightness
    if !isDark, gain < Self.brightStep * 0.9 { normal = moved(bright, by: -Self.brightStep) }
    guard normal.luminance >= bright.luminance else { return (normal, bright) }
    return isDark ? (normal, .white) : (.black, bright)
  }

  private func readable(_ color: OKLCH) -> Color {
    requirement.nearest(to: Color(color)) ?? requirement.bestExtreme
  }
}
