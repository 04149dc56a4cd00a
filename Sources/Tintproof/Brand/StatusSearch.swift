/// Finds the four status fills nearest to their ideals that look neither like each other, with
/// any colour vision, nor like the brand.
struct StatusSearch {
  private struct Candidate {
    let color: Color
    let fill: PerceivedColor
    let text: PerceivedColor
    let cost: Double

    func looksLike(_ other: Candidate) -> Bool {
      fill.similarity(to: other.fill) != nil || text.similarity(to: other.text) != nil
    }
  }

  /// For each status, cheapest first.
  private let candidates: [[Candidate]]

  /// The OKLab distance from the brand past which a status gains nothing by moving further.
  private static let comfortableDistance: Double = 0.13
  /// Larger than the cost of any set of candidates, so that similar colours are the last resort.
  private static let similarityCost: Double = 10

  /// - Parameter text: What the statuses' text forms must reach.
  init(
    primary: Color, accent: Color, text: ContrastRequirement, appearance: Appearance,
    level: ContrastLevel
  ) {
    func textForm(of fill: Color) -> Color { text.nearest(to: fill) ?? text.bestExtreme }
    func squared(_ value: Double) -> Double { value * value }
    func crowding(_ distance: Double) -> Double {
      squared(max(Self.comfortableDistance - distance, 0))
    }
    let link = textForm(of: primary)
    let brand = PerceivedColor(primary)
    candidates = StatusRange.all(in: appearance).map { range in
      let ideal = Color(keepingHueOf: range.ideal)
      return range.colors
        .filter { $0.hasPassingLabel(at: level) && $0.distance(to: primary) >= 0.06 }
        .map { color in
          let fill = PerceivedColor(color)
          let words = textForm(of: color)
          let cost =
            squared(color.distance(to: ideal)) + 3 * crowding(color.distance(to: primary))
            + crowding(words.distance(to: link)) + crowding(color.distance(to: accent)) / 2
            + (fill.similarity(to: brand) == nil ? 0 : 0.003)
          return Candidate(color: color, fill: fill, text: PerceivedColor(words), cost: cost)
        }
        .sorted { $0.cost < $1.cost }
    }
  }

  /// The fills, in the order of ``Tone/statuses``.
  func bestFills() -> [Color] {
    var best: (fills: [Color], cost: Double) = ([], .infinity)
    func extend(_ chosen: [Candidate], cost: Double) {
      guard chosen.count < candidates.count else {
        best = (chosen.map(\.color), cost)
        return
      }
      let rest = candidates[(chosen.count + 1)...].reduce(0) { $0 + ($1.first?.cost ?? 0) }
      for next in candidates[chosen.count] {
        guard cost + next.cost + rest < best.cost else { break }
        let similarCount = Double(chosen.count(where: next.looksLike))
        let total = cost + next.cost + similarCount * Self.similarityCost
        if total + rest < best.cost { extend(chosen + [next], cost: total) }
      }
    }
    extend([], cost: 0)
    return best.fills
  }
}

/// The colours that are recognisable as one status: an ideal, and the allowed hues and lightnesses.
private struct StatusRange {
  let ideal: OKLCH
  private let otherHues: [Double]
  private let lightnessSteps: ClosedRange<Int>

  private static let step: Double = 0.04

  /// In the order of ``Tone/statuses``. They differ in lightness, which is visible with any colour
  /// vision.
  static func all(in appearance: Appearance) -> [StatusRange] {
    switch appearance {
    case .light:
      [
        StatusRange(0.49, 0.115, hue: 160, or: [145, 175], steps: -6...3),
        StatusRange(0.8, 0.165, hue: 78, or: [62, 95], steps: -2...2),
        StatusRange(0.47, 0.19, hue: 25, or: [10, 33], steps: -5...3),
        StatusRange(0.53, 0.135, hue: 245, or: [228, 215], steps: -5...3),
      ]
    case .dark:
      [
        StatusRange(0.8, 0.15, hue: 158, or: [145, 175], steps: -2...3),
        StatusRange(0.84, 0.15, hue: 80, or: [62, 98], steps: -2...2),
        StatusRange(0.7, 0.175, hue: 22, or: [8, 32], steps: -2...2),
        StatusRange(0.75, 0.12, hue: 240, or: [220, 262], steps: -2...3),
      ]
    }
  }

  private init(
    _ lightness: Double, _ chroma: Double, hue: Double, or otherHues: [Double],
    steps: ClosedRange<Int>
  ) {
    ideal = OKLCH(lightness: lightness, chroma: chroma, hue: hue)
    self.otherHues = otherHues
    lightnessSteps = steps
  }

  var colors: [Color] {
    ([ideal.hue] + otherHues).flatMap { hue in
      lightnessSteps.map { steps in
        let lightness = ideal.lightness + Double(steps) * Self.step
        return Color(keepingHueOf: OKLCH(lightness: lightness, chroma: ideal.chroma, hue: hue))
      }
    }
  }
}
