/// The ideal colours of code in a theme that has no ANSI colours, before contrast is checked.
///
/// `primary` and `accent` lead, as keywords and functions. Strings, types and numbers take softer
/// hues that go with them, and properties are nearly text.
struct SyntaxDesign {
  /// Hues in OKLCH degrees.
  private enum Hue {
    static let coral: Double = 28
    static let orange: Double = 50
    static let amber: Double = 72
    static let green: Double = 150
    static let teal: Double = 195
    static let sky: Double = 232
    static let blue: Double = 258
    static let violet: Double = 300
    static let pink: Double = 350
  }

  /// The angle under which two hues read as one.
  private static let leastHueGap: Double = 32

  private let scheme: ColorScheme
  private let isDark: Bool
  private let chroma: Double

  init(_ scheme: ColorScheme) {
    self.scheme = scheme
    isDark = scheme.hasDarkPage
    chroma = scheme.typicalChroma
  }

  var colors: [ColorRole: Color] {
    let (keyword, function) = leads
    var design: [ColorRole: OKLCH] = [.syntaxKeyword: keyword, .syntaxFunction: function]
    for (role, hues) in Self.supportingHues(for: keyword.hue) {
      let hue = Self.firstFree(of: hues, beside: Array(design.values))
      design[role] = ink(hue: hue, chroma: chroma * (isDark ? 0.7 : 1))
    }
    let trace = function.yellowness > 0.3 ? keyword : function
    design[.syntaxProperty] = OKLCH(
      lightness: isDark ? 0.86 : 0.37, chroma: isDark ? 0.05 : 0.07, hue: trace.hue)
    return design.mapValues(Color.init(keepingHueOf:))
  }

  /// Keywords take `primary`. But editors show blue functions beside purple keywords, so a theme
  /// with those two colours does too. A grey tone is replaced.
  private var leads: (keyword: OKLCH, function: OKLCH) {
    let tones = [scheme[.primary].oklch, scheme[.accent].oklch].filter(\.hasHue).map(lead)
    let first = tones.first ?? ink(hue: Hue.violet, chroma: chroma)
    let spare = Self.firstFree(of: [Hue.blue, Hue.sky, Hue.violet], beside: [first])
    let second =
      tones.dropFirst().first { $0.hueGap(to: first.hue) >= Self.leastHueGap }
      ?? ink(hue: spare, chroma: chroma * 0.85)
    let isBlueAndPurple = (215..<276).contains(first.hue) && second.hueGap(to: 325) < 40
    return isBlueAndPurple ? (second, first) : (first, second)
  }

  /// A tone at the lightness and chroma of an ink.
  private func lead(_ tone: OKLCH) -> OKLCH {
    var lead = ink(
      hue: tone.hue, chroma: tone.chroma.clamped(to: isDark ? 0.09...0.16 : 0.14...0.2))
    if isDark { lead.lightness = tone.lightness.clamped(to: (lead.lightness - 0.04)...0.88) }
    return lead
  }

  private func ink(hue: Double, chroma: Double) -> OKLCH {
    var ink = OKLCH(lightness: 0.52, chroma: chroma, hue: hue)
    guard isDark else { return ink.avoidingOlive }
    ink.lightness = 0.78 + 0.06 * ink.yellowness
    return ink
  }

  /// The hues that go with a keyword's, for each role in order of preference.
  private static func supportingHues(for keyword: Double) -> KeyValuePairs<ColorRole, [Double]> {
    switch keyword {
    case ..<40, 355...:
      // Green beside red would look like a diff.
      [
        .syntaxString: [Hue.sky, Hue.teal, Hue.amber],
        .syntaxType: [Hue.amber, Hue.teal, Hue.violet],
        .syntaxNumber: [Hue.teal, Hue.blue, Hue.violet, Hue.green],
      ]
    case ..<120:
      [
        .syntaxString: [Hue.green, Hue.teal], .syntaxType: [Hue.sky, Hue.teal, Hue.violet],
        .syntaxNumber: [Hue.coral, Hue.pink, Hue.violet, Hue.teal],
      ]
    case ..<185:
      [
        .syntaxString: [Hue.amber, Hue.coral], .syntaxType: [Hue.sky, Hue.teal, Hue.violet],
        .syntaxNumber: [Hue.coral, Hue.pink, Hue.violet, Hue.blue],
      ]
    default:
      [
        .syntaxString: [Hue.green, Hue.amber],
        .syntaxType: [Hue.teal, Hue.amber, Hue.sky, Hue.violet],
        .syntaxNumber: [Hue.orange, Hue.pink, Hue.coral, Hue.violet],
      ]
    }
  }

  /// The first hue that no colour is near, or else the first.
  private static func firstFree(of hues: [Double], beside colors: [OKLCH]) -> Double {
    hues.first { hue in colors.allSatisfy { $0.hueGap(to: hue) >= leastHueGap } } ?? hues[0]
  }
}
