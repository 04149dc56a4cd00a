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
      color.chroma >= 0.06 && Self.angle(color.hue, center) <= tolerance
    }

    static func angle(_ first: Double, _ second: Double) -> Double {
      min(abs(first - second), 360 - abs(first - second))
    }
  }

  /// Red, green, yellow, blue, magenta and cyan.
  private static let hues: [Hue] = [
    Hue(center: 24, tolerance: 14, tone: .error), Hue(center: 148, tolerance: 17, tone: .success),
    Hue(center: 88, tolerance: 18, tone: .warning), Hue(center: 258, tolerance: 16, tone: .info),
    Hue(center: 328, tolerance: 16, tone: .accent), Hue(center: 200, tolerance: 14, tone: .info),
  ]
  /// How far a brand may turn red, in degrees. Making it readable can turn it by two more.
  private static let redTurn: Double = 12
  /// The OKLCH lightness between a normal and a bright colour: four times the smallest visible
  /// difference.
  private static let brightStep: Double = 0.08
  /// The ratio for text on an ANSI background, as in the panels and bars of mc, tig and htop. More
  /// does not fit: black to white is 21:1, and 4.5:1 of that is spent on `background`.
  private static let panelRatio: Double = 3

  private let scheme: ColorScheme
  private let isDark: Bool
  private let requirement: ContrastRequirement
  /// How far `brightStep` may shrink for the sake of `panelRatio`. At AAA that ratio is out of
  /// reach, so the step stays easy to see.
  private let leastStep: Double

  init(scheme: ColorScheme, level: ContrastLevel) {
    let background = scheme[.background]
    self.scheme = scheme
    isDark = Appearance(background: background) == .dark
    // AA is possible on every background, but AAA is not possible on a mid-tone one.
    let most = background.contrast(with: isDark ? .white : .black)
    let reached = most > level.textRatio + 1 ? level : .aa
    requirement = ContrastRequirement(reached.textRatio, on: background)
    leastStep = reached == .aa ? 0.01 : 0.055
  }

  var colors: [Color] {
    let hued = Self.hues.map { readablePair(from: source(of: $0)) }
    var pairs = [blacks] + hued + [whites]
    let (red, green, blue, cyan) = (1, 2, 4, 6)
    let panels = [red, green, blue, cyan]
    for index in panels { pairs[index] = darkened(pairs[index], under: pairs[7].normal) }
    for index in [green, cyan] { pairs[index] = lightened(pairs[index], under: pairs[0].normal) }
    if isDark,
      let lightest = panels.map({ pairs[$0].normal }).max(by: { $0.luminance < $1.luminance })
    {
      pairs[7].normal = white(on: lightest)
    }
    return pairs.map(\.normal) + pairs.map(\.bright)
  }

  /// Programs use bright black for comments, so it must be readable on a dark background too.
  private var blacks: Pair {
    // Green is dark on a light background, so only pure black can be read on it.
    guard isDark else { return (.black, readablePair(from: gray(0.25), step: 0.27).bright) }
    let raised = min(scheme[.background].oklch.lightness + Self.brightStep, 0.4)
    return (Color(gray(raised)), readable(gray(0.62)))
  }

  private var whites: Pair {
    isDark ? (Color(gray(0.93)), .white) : (Color(gray(0.8)), Color(gray(0.98)))
  }

  /// Darkens the normal colour until light `text` is readable on it, as far as `background` allows.
  private func darkened(_ pair: Pair, under text: Color) -> Pair {
    guard let wanted = ContrastRequirement(Self.panelRatio, on: text).nearest(to: pair.normal)
    else { return pair }
    var shade = wanted.oklch
    shade.hue = pair.normal.oklch.hue
    // Leave room for rounding to eight bits.
    if wanted != pair.normal { shade.lightness -= 0.005 }
    let normal = readable(shade)
    return normal.luminance < pair.normal.luminance ? (normal, pair.bright) : pair
  }

  /// Lightens both colours until dark `text` is readable on the normal one, as far as `background`
  /// allows.
  private func lightened(_ pair: Pair, under text: Color) -> Pair {
    guard let wanted = ContrastRequirement(Self.panelRatio, on: text).nearest(to: pair.normal),
      wanted.luminance > pair.normal.luminance
    else { return pair }
    var shade = wanted.oklch
    shade.lightness += Self.brightStep
    let bright = readable(shade)
    shade.lightness = bright.oklch.lightness - leastStep
    let normal = shade.lightness < wanted.oklch.lightness ? Color(shade) : wanted
    let isBetter = pair.normal.luminance < normal.luminance && normal.luminance < bright.luminance
    return isBetter && requirement.isMet(by: normal) ? (normal, bright) : pair
  }

  /// The darkest white that is readable on `panel`, or else the lightest that is not bright.
  private func white(on panel: Color) -> Color {
    let (usual, lightest) = (whites.normal, Color(gray(1 - leastStep)))
    let onPanel = ContrastRequirement(Self.panelRatio, on: panel)
    guard onPanel.isMet(by: lightest), let found = onPanel.nearest(to: usual) else {
      return lightest
    }
    return found.luminance < lightest.luminance ? found : lightest
  }

  private func gray(_ lightness: Double) -> OKLCH {
    let tint = scheme[.textMuted].oklch
    return OKLCH(lightness: lightness, chroma: min(tint.chroma, 0.015), hue: tint.hue)
  }

  /// The primary's hue and the ANSI colour that takes it, if one does.
  private var brand: (hue: Double, slot: Hue)? {
    let primary = scheme[.primary].oklch
    let nearest = Self.hues.min {
      Hue.angle($0.center, primary.hue) < Hue.angle($1.center, primary.hue)
    }
    guard primary.chroma >= 0.04, let nearest else { return nil }
    // Programs use red for errors, so an orange or a pink brand must leave it red.
    let mayTurn = nearest.tone != .error || Hue.angle(nearest.center, primary.hue) <= Self.redTurn
    return mayTurn ? (primary.hue, nearest) : nil
  }

  /// A tone with this hue, or else the hue at the status tones' average lightness and chroma. The
  /// slot nearest to the primary takes the primary's hue, and its neighbours keep their distance.
  private func tone(for hue: Hue) -> OKLCH {
    let brand = brand
    if let brand, brand.slot.center == hue.center {
      let text = scheme[.primaryText].oklch
      let chroma = max(text.chroma, scheme[.primary].oklch.chroma, 0.1)
      return OKLCH(lightness: text.lightness, chroma: chroma, hue: brand.hue)
    }
    let statuses = Tone.statuses.map { scheme[$0.text].oklch }
    func mean(_ part: (OKLCH) -> Double) -> Double {
      statuses.map(part).reduce(0, +) / Double(statuses.count)
    }
    func fits(_ color: OKLCH) -> Bool {
      hue.includes(color) && brand.map { Hue.angle($0.hue, color.hue) >= 30 } != false
    }
    return ([hue.tone] + scheme.tones).lazy.map { scheme[$0.text].oklch }.first(where: fits)
      ?? OKLCH(lightness: mean(\.lightness), chroma: max(mean(\.chroma), 0.1), hue: hue.center)
  }

  /// The colour to start from.
  private func source(of hue: Hue) -> OKLCH {
    var color = tone(for: hue)
    // Clamp the lightness. Closer to white or black, sRGB has too little chroma to tell hues apart.
    color.lightness =
      isDark ? min(max(color.lightness, 0.6), 0.8) : min(max(color.lightness, 0.42), 0.6)
    return color
  }

  /// A normal and a bright colour, both readable. On a light background the bright one may not be
  /// able to get lighter, so the normal one is darkened instead.
  private func readablePair(from source: OKLCH, step: Double = Self.brightStep) -> Pair {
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

  /// The nearest readable colour. Clipping a vivid colour to sRGB turns its hue, so it loses chroma
  /// until the hue holds.
  private func readable(_ color: OKLCH) -> Color {
    let found = requirement.nearest(to: Color(color)) ?? requirement.bestExtreme
    guard color.chroma > 0.06, Hue.angle(found.oklch.hue, color.hue) > 2 else { return found }
    return readable(OKLCH(lightness: color.lightness, chroma: color.chroma * 0.92, hue: color.hue))
  }
}
