/// A foreground on a background that may be drawn.
///
/// Every way to make one gives a pair that the validator checks or one that is exempt, so drawing
/// an unchecked pair does not compile.
public struct ColorPair: Sendable, Hashable, BitwiseCopyable {
  /// The role of the glyph.
  public let foreground: ColorRole
  /// The role of the cell behind it.
  public let background: ColorRole

  /// All that is behind a dialog. Exempt.
  public static let behindDialog: ColorPair = ColorPair(
    foreground: .textDisabled, background: .scrim)

  /// The edge of one ground against another, as in end caps and half blocks. Exempt.
  public static func edge(of shape: Ground, on ground: Ground) -> ColorPair {
    ColorPair(foreground: shape.role, background: ground.role)
  }

  /// A shadow. Exempt.
  public static func shadow(on ground: Ground) -> ColorPair {
    ColorPair(foreground: .shadow, background: ground.role)
  }

  /// Every pair that has a ratio to reach: 40 for the built-in tones, and four for each other.
  public static func checked(tones: [Tone] = Tone.builtIn) -> [ColorPair] {
    let inks: [Ink] = [.text, .muted, .link] + tones.map(Ink.tone)
    let strokes: [Stroke] = [.strong, .focus]
    let surfaces = Surface.all.map(Ground.surface)
    let words = inks.flatMap { ink in surfaces.map { ColorPair(ink, on: $0) } }
    let labels = (tones.map(Ground.fill) + [.selection]).map { ColorPair(Ink.text, on: $0) }
    return words + labels + strokes.flatMap { stroke in surfaces.map { ColorPair(stroke, on: $0) } }
  }

  /// The ratio that the pair must reach, or `nil` if it is exempt.
  public func requiredRatio(at level: ContrastLevel) -> Double? {
    foreground.requiredRatio(at: level)
  }
}

extension ColorPair {
  /// Words on a ground. On a fill or the selection, every ink becomes that ground's label.
  public init(_ ink: Ink, on ground: Ground) {
    self.init(foreground: ground.label ?? ink.role, background: ground.role)
  }

  /// A line or mark on a ground. On a fill or the selection, it becomes that ground's label.
  public init(_ stroke: Stroke, on ground: Ground) {
    self.init(foreground: ground.label ?? stroke.role, background: ground.role)
  }
}
