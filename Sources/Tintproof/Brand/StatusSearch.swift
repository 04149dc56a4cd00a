/// Finds the four status fills nearest to their ideals that look neither like each other, with
/// any colour vision, nor like the brand.
struct StatusSearch {
  private struct Candidate {
    let color: Color
    let fill: PerceivedColor
    let text: PerceivedColor
    let cost: Double

    func looksLike(_ other: Candidate) -> Bool {
      fill.likeness(to: other.fill) != nil || text.likeness(to: other.text) != nil
    }
  }

  /// For each status, cheapest first.
  private let candidates: [[Candidate]]

  /// The OKLab distance from the brand past which a status gains nothing by moving further.
  private static let comfortableDistance: Double = 0.13
  /// More than any choice of candidates costs, so that a likeness is the last resort.
  private static let likenessCost: Double = 10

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
    let (link, brand) = (textForm(of: primary), PerceivedColor(primary))
    candidates = StatusRange.all(in: appearance).map { range in
      let ideal = Color(keepingHueOf: range.ideal)
      return range.colors
        .filter { $0.takesLabel(at: level) && $0.distance(to: primary) >= 0.06 }
        .map { color in
          let (fill, words) = (PerceivedColor(color), textForm(of: color))
          let cost =
            squared(color.distance(to: ideal)) + 3 * crowding(color.distance(to: primary))
            + crowding(words.distance(to: link)) + crowding(color.distance(to: accent)) / 2
            + (fill.likeness(to: brand) == nil ? 0 : 0.003)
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
        let likenesses = Double(chosen.count(where: next.looksLike))
        let total = cost + next.cost + likenesses * Self.likenessCost
        if total + rest < best.cost { extend(chosen + [next], cost: total) }
      }
    }
    extend([], cost: 0)
    return best.fills
  }
}
