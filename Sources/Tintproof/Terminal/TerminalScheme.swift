/// The colours that a terminal's user chooses.
public struct TerminalScheme: Hashable, Sendable {
  /// The colour behind ordinary text.
  public var background: Color
  /// The colour of ordinary text.
  public var foreground: Color
  /// The 16 ANSI colours, or `nil` if they are not all known.
  public let ansi: [Color]?

  /// Creates a scheme. A palette of any other length than 16 counts as unknown.
  public init(background: Color, foreground: Color, ansi: [Color]? = nil) {
    self.background = background
    self.foreground = foreground
    self.ansi = ansi?.count == 16 ? ansi : nil
  }

  /// Whether the background is light or dark.
  public var appearance: Appearance { Appearance(background: background) }

  /// Default colours, for a terminal whose own are not known.
  package static func typical(_ appearance: Appearance) -> TerminalScheme {
    appearance == .light ? light : dark
  }

  private static let light: TerminalScheme = TerminalScheme(
    background: .white, foreground: Color(rgb: 0x24272b),
    ansi: [
      0x24272b, 0xc4262e, 0x1c7a35, 0x8f6400, 0x1a5fd0, 0x9a36b5, 0x0b7684, 0xc3c7cc,
      0x666c74, 0xe0434a, 0x2a9747, 0xb07e00, 0x3b7df0, 0xb654d1, 0x1593a3, 0xffffff,
    ].map(Color.init(rgb:)))

  private static let dark: TerminalScheme = TerminalScheme(
    background: Color(rgb: 0x17191c), foreground: Color(rgb: 0xdadde1),
    ansi: [
      0x2b2e33, 0xf0686c, 0x62c073, 0xdcb04e, 0x649ff5, 0xc882e3, 0x4fbfcc, 0xc3c7cc,
      0x767c85, 0xff8f91, 0x87da95, 0xf2cd78, 0x8fbcff, 0xdfa6f5, 0x7cd9e3, 0xffffff,
    ].map(Color.init(rgb:)))

  /// Colours for the roles that are not companions, chosen to look like the scheme.
  ///
  /// `background` and `text` are the scheme's own. If that pair passes AA, so does every other.
  package var roles: [(ColorRole, Color)] {
    let surface = liftedBackground(by: 0.04)
    let raised = liftedBackground(by: 0.09)
    func muted(_ amount: Double, reaching ratio: Double) -> Color {
      let wanted = foreground.mixed(with: background, by: amount)
      let found = ContrastRequirement(ratio, on: background, surface, raised).nearest(to: wanted)
      // If the text barely passes, the nearest passing colour can have more contrast than the text.
      // Use the weaker of the two.
      return [found, foreground].compactMap(\.self)
        .min { $0.contrast(with: background) < $1.contrast(with: background) } ?? foreground
    }
    let isDark = appearance == .dark
    return [
      (.background, background), (.surface, surface), (.surfaceRaised, raised), (.text, foreground),
      (.textMuted, muted(0.28, reaching: 4.5)), (.borderStrong, muted(0.5, reaching: 3)),
      (.textDisabled, foreground.mixed(with: background, by: 0.55)),
      (.border, foreground.mixed(with: background, by: 0.76)),
      (.shadow, background.mixed(with: .black, by: isDark ? 0.5 : 0.18)),
      (.scrim, background.mixed(with: .black, by: isDark ? 0.3 : 0.1)),
    ] + tones
  }

  /// Blue, magenta, green, yellow, red and cyan. The bright form replaces one that is hard to see,
  /// as blue on black often is.
  private var tones: [(ColorRole, Color)] {
    guard let ansi else { return [] }
    let hues: [(Tone, Int)] = [
      (.primary, 4), (.accent, 5), (.success, 2), (.warning, 3), (.error, 1), (.info, 6),
    ]
    return hues.map { tone, index in
      let normal = ansi[index]
      let bright = ansi[index + 8]
      let ratio = normal.contrast(with: background)
      // Some schemes, Solarized among them, keep greys in the bright slots.
      let isBetter = bright.contrast(with: background) > ratio && bright.oklch.chroma > 0.05
      return (tone.fill, ratio < 3 && isBetter ? bright : normal)
    }
  }

  /// The background moved in lightness: towards the text if that stays readable, else away from it.
  private func liftedBackground(by lift: Double) -> Color {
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

extension Appearance {
  /// Light if black is easier to read on `background` than white is.
  package init(background: Color) {
    self = background.contrast(with: .black) >= background.contrast(with: .white) ? .light : .dark
  }
}
