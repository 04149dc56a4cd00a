/// Computes the colours of a chart's series, which must be told apart with any colour vision.
///
/// Each series in turn takes the colour that suits the theme best, among those that are far enough
/// from the earlier ones.
struct ChartPalette {
  private struct Candidate {
    let seen: SimulatedColor
    let polar: OKLCH
    /// How badly it suits the theme, as an OKLab distance.
    let cost: Double
    /// The least distance to a series so far, with any vision.
    var clearance: Double = .infinity
    /// The cost of sharing a hue with a series so far.
    var repetition: Double = 0
  }

  /// The OKLab distance that any two series keep, where the surfaces leave room.
  static let leastDistance: Double = 0.06

  /// The distances to aim for, among the first four series and among all. Most charts have few
  /// series, so those get more. If a plan runs out of colours, the next gives less weight to looks.
  private static let plans: [(first: Double, rest: Double)] = [
    (0.08, leastDistance), (0.065, leastDistance), (0.08, 0.075), (0.08, .infinity),
    (0.11, 0.075), (.infinity, .infinity),
  ]

  private let scheme: ColorScheme
  private let requirement: ContrastRequirement
  private let isDark: Bool
  private let chroma: Double

  init(_ scheme: ColorScheme) {
    self.scheme = scheme
    requirement = ContrastRequirement(
      scheme.level.lineRatio, on: scheme[.background], scheme[.surface], scheme[.surfaceRaised])
    isDark = scheme.hasDarkPage
    chroma = scheme.typicalChroma * (isDark ? 0.85 : 0.95)
  }

  var colors: [ColorRole: Color] {
    var fixed: [ColorRole: Color] = [:]
    for role in ColorRole.chartSeries { fixed[role] = scheme.givenColor(of: role) }
    var candidates = candidates
    for color in fixed.values { Self.avoid(color, in: &candidates) }
    if fixed[.chart1] == nil {
      let first = firstSeries(among: candidates, beside: Array(fixed.values))
      fixed[.chart1] = first
      Self.avoid(first, in: &candidates)
    }

    var best = (colors: fixed, clearance: -Double.infinity)
    for plan in Self.plans where best.clearance < Self.leastDistance {
      let result = Self.complete(fixed, from: candidates, plan: plan)
      if result.clearance > best.clearance { best = result }
    }
    return best.colors
  }

  /// `primary`, moved only if it fails or looks like a series that the theme gives.
  private func firstSeries(among candidates: [Candidate], beside given: [Color]) -> Color {
    let primary = SimulatedColor(requirement.series(near: scheme[.primary]))
    let isTaken = given.contains {
      primary.leastDistance(to: SimulatedColor($0)) < Self.leastDistance
    }
    guard isTaken else { return primary.color }
    return Self.cheapest(of: candidates, clearBy: Self.leastDistance) {
      $0.seen.normal.distance(to: primary.normal)
    }.seen.color
  }

  private static func complete(
    _ fixed: [ColorRole: Color], from candidates: [Candidate], plan: (first: Double, rest: Double)
  ) -> (colors: [ColorRole: Color], clearance: Double) {
    var candidates = candidates
    var result = (colors: fixed, clearance: Double.infinity)
    for (place, role) in ColorRole.chartSeries.enumerated() where fixed[role] == nil {
      let next = cheapest(of: candidates, clearBy: place < 4 ? plan.first : plan.rest) {
        $0.cost + $0.repetition
      }
      result.colors[role] = next.seen.color
      result.clearance = min(result.clearance, next.clearance)
      avoid(next.seen.color, in: &candidates)
    }
    return result
  }

  /// The cheapest candidate that has the clearance, or else the one that has the most.
  private static func cheapest(
    of candidates: [Candidate], clearBy distance: Double, cost: (Candidate) -> Double
  ) -> Candidate {
    var best = (candidate: candidates[0], clearance: -Double.infinity, cost: Double.infinity)
    for candidate in candidates {
      let clearance = min(candidate.clearance, distance)
      guard clearance >= best.clearance else { continue }
      let cost = cost(candidate)
      // The margin gives a tie to the earlier candidate, however the two costs were rounded.
      if clearance > best.clearance || cost < best.cost - 1e-9 {
        best = (candidate, clearance, cost)
      }
    }
    return best.candidate
  }

  private static func avoid(_ color: Color, in candidates: inout [Candidate]) {
    let seen = SimulatedColor(color)
    let polar = color.oklch
    candidates = candidates.map { candidate in
      var candidate = candidate
      candidate.clearance = min(candidate.clearance, candidate.seen.leastDistance(to: seen))
      let gap =
        polar.hasHue != candidate.polar.hasHue
        ? 180 : polar.hasHue ? polar.hueGap(to: candidate.polar.hue) : 0
      candidate.repetition += 0.12 * max(1 - gap / 50, 0)
      return candidate
    }
  }
}

// The colours to choose from.
extension ChartPalette {
  /// Teal, amber, rose, sky, violet, green and coral, in OKLCH degrees.
  private static let favoriteHues: [Double] = [190, 68, 0, 240, 300, 145, 35]
  /// Magenta, cyan, yellow, green, red and blue.
  private static let ansiSlots: [Int] = [5, 6, 3, 2, 1, 4]

  /// The colours that would suit the theme best, in order. They all pass.
  private var ideals: [Color] {
    let own =
      scheme.content.ansi.map { ansi in Self.ansiSlots.map { ansi[$0] } }
      ?? [scheme[.accent]].filter(\.oklch.hasHue).map { mark(hue: $0.oklch.hue) }
    let gray = scheme[.textMuted].mixed(with: scheme[.borderStrong], by: 0.5)
    return (own + Self.favoriteHues.map(mark(hue:)) + [gray]).map(requirement.nearestOrBest)
  }

  private func mark(hue: Double) -> Color {
    var mark = OKLCH(lightness: 0, chroma: chroma, hue: hue)
    mark.lightness = isDark ? 0.74 + 0.12 * mark.yellowness : 0.58 + 0.08 * mark.yellowness
    return Color(keepingHueOf: isDark ? mark : mark.avoidingOlive)
  }

  /// The ideals, and the passing colours of a grid of hues and lightnesses. It is never empty.
  private var candidates: [Candidate] {
    let ideals = ideals
    let targets = ideals.map(OKLab.init)
    let lightnesses = stride(from: isDark ? 54 : 30, through: isDark ? 94 : 66, by: 4)
    let grid = lightnesses.flatMap { lightness in
      stride(from: 0, to: 360, by: 15).map { hue in
        Color(
          keepingHueOf: OKLCH(lightness: Double(lightness) / 100, chroma: chroma, hue: Double(hue)))
      } + [Color(keepingHueOf: OKLCH(lightness: Double(lightness) / 100, chroma: 0.02, hue: 260))]
    }
    return (ideals + grid.filter(requirement.isMet)).map { color in
      let seen = SimulatedColor(color)
      let polar = color.oklch
      var cost = Double.infinity
      for rank in targets.indices {
        cost = min(cost, seen.normal.distance(to: targets[rank]) + 0.007 * Double(rank))
      }
      // Dark yellows are muddy.
      let mud =
        polar.hasHue ? polar.yellowness * max((isDark ? 0.76 : 0.6) - polar.lightness, 0) : 0
      // A grey series reads as "other", so it should come late.
      return Candidate(seen: seen, polar: polar, cost: cost + mud + (polar.hasHue ? 0 : 0.05))
    }
  }
}

extension ContrastRequirement {
  /// The nearest passing colour for a series. A yellow that has to darken turns gold, not olive.
  package func series(near color: Color) -> Color {
    let passing = nearestOrBest(to: color)
    let shade = passing.oklch
    guard shade.hasHue, (85..<118).contains(shade.hue), passing.luminance < 0.8 * color.luminance
    else { return passing }
    return nearestOrBest(to: Color(keepingHueOf: shade.avoidingOlive))
  }
}
