import Tintproof

/// Chooses colours that stay readable in another program, which may draw one ink on several
/// backgrounds.
struct ReadableColors {
  struct Choice<Value> {
    let value: Value
    /// The ratio that was needed, if no colour reaches it. The value is then the best there is.
    var missedRatio: Double?
  }

  /// Added to a ratio where there is room, since some libraries shift a colour by a step.
  static let margin: Double = 0.1

  private let level: ContrastLevel
  /// The indexes that Tintproof itself draws the theme's backgrounds with, which keep them apart.
  private let backgroundIndexes: [Color: UInt8]

  init(_ scheme: ColorScheme, level: ContrastLevel) {
    self.level = level
    let indexed = IndexedColors(scheme, level: level)
    let surfaces =
      Surface.all + [.diffAdded, .diffRemoved, .diffAddedStrong, .diffRemovedStrong]
      + scheme.tones.map(Surface.tint)
    let grounds = surfaces.map(Ground.surface) + [.selection] + scheme.tones.map(Ground.fill)
    let indexes = grounds.map { (scheme[$0.role], indexed[ColorPair(Ink.text, on: $0)].background) }
    backgroundIndexes = Dictionary(indexes) { first, _ in first }
  }

  /// The colour nearest to `color`, with its hue, in which text is readable on each background.
  func ink(_ color: Color, on grounds: [Color]) -> Choice<Color> {
    Self.nearest(to: color, reaching: level.textRatio, on: grounds)
  }

  /// The same for lines and marks, which need less contrast.
  func mark(_ color: Color, on grounds: [Color]) -> Choice<Color> {
    Self.nearest(to: color, reaching: level.lineRatio, on: grounds)
  }

  /// The 256-colour index for a background. Some text is readable on it.
  func index(ofBackground color: Color) -> UInt8 {
    backgroundIndexes[color] ?? color.xtermIndex(asBackgroundAt: level)
  }

  /// The 256-colour index for text, readable on the index of each background.
  func index(ofInk color: Color, on grounds: [Color]) -> Choice<UInt8> {
    let drawn = grounds.map { Color(xtermIndex: index(ofBackground: $0)) }
    if let index = color.xtermIndex(reaching: level.textRatio, on: drawn) {
      return Choice(value: index)
    }
    return Choice(
      value: Self.bestExtreme(on: drawn).nearestXtermIndex, missedRatio: level.textRatio)
  }

  private static func nearest(to color: Color, reaching ratio: Double, on grounds: [Color])
    -> Choice<Color>
  {
    if let safe = passing(near: color, ratio: ratio + margin, on: grounds) {
      return Choice(value: safe)
    }
    let extreme = bestExtreme(on: grounds)
    if worstRatio(of: extreme, on: grounds) >= ratio { return Choice(value: extreme) }
    return passing(near: color, ratio: ratio, on: grounds).map { Choice(value: $0) }
      ?? Choice(value: extreme, missedRatio: ratio)
  }

  private static func passing(near color: Color, ratio: Double, on grounds: [Color]) -> Color? {
    if worstRatio(of: color, on: grounds) >= ratio { return color }
    // A requirement holds three backgrounds. The answer lies beyond the darkest or the lightest, or
    // else at the edge that one of the others sets.
    let sorted = grounds.sorted { $0.luminance < $1.luminance }
    return
      sorted
      .compactMap {
        ContrastRequirement(ratio, on: sorted[0], $0, sorted[sorted.count - 1]).nearest(to: color)
      }
      .filter { worstRatio(of: $0, on: grounds) >= ratio }
      .min { $0.distance(to: color) < $1.distance(to: color) }
  }

  private static func bestExtreme(on grounds: [Color]) -> Color {
    worstRatio(of: .white, on: grounds) > worstRatio(of: .black, on: grounds) ? .white : .black
  }

  private static func worstRatio(of color: Color, on grounds: [Color]) -> Double {
    grounds.map(color.contrast(with:)).min() ?? .infinity
  }
}
