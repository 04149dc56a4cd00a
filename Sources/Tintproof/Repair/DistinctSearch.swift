/// Finds the least change to some colours after which chosen pairs of them no longer look alike,
/// with any colour vision.
struct DistinctSearch {
  /// Two places in the list of colours, the lower one first.
  struct Pair: Hashable {
    let first: Int
    let second: Int
  }

  struct Candidate {
    let color: PerceivedColor
    let cost: Double
  }

  /// For each colour, what it may become, cheapest first.
  private let candidates: [[Candidate]]

  init(_ candidates: [[Candidate]]) {
    self.candidates = candidates.map { $0.sorted { $0.cost < $1.cost } }
  }

  /// The cheapest colours that separate every pair. If there are none, a pair is left out when it
  /// cannot be separated along with those before it.
  func colors(separating pairs: [Pair]) -> [Color] {
    if let colors = cheapest(separating: Set(pairs)) { return colors }
    var separated: Set<Pair> = []
    var colors = cheapest(separating: []) ?? []
    for pair in pairs {
      guard let better = cheapest(separating: separated.union([pair])) else { continue }
      separated.insert(pair)
      colors = better
    }
    return colors
  }

  /// A branch and bound search. Each choice removes the later candidates that it rules out.
  private func cheapest(separating pairs: Set<Pair>) -> [Color]? {
    var best: (colors: [Color]?, cost: Double) = (nil, .infinity)
    func extend(_ chosen: [Color], cost: Double, from open: [[Candidate]]) {
      guard let choices = open.first else {
        best = (chosen, cost)
        return
      }
      let leastRest = open.dropFirst().reduce(0) { $0 + ($1.first?.cost ?? .infinity) }
      for choice in choices {
        let total = cost + choice.cost
        guard total + leastRest < best.cost else { break }
        let rest = open.indices.dropFirst().map { offset -> [Candidate] in
          let pair = Pair(first: chosen.count, second: chosen.count + offset)
          guard pairs.contains(pair) else { return open[offset] }
          return open[offset].prefix { total + $0.cost < best.cost }
            .filter { $0.color.isDistinct(from: choice.color) }
        }
        extend(chosen + [choice.color.color], cost: total, from: rest)
      }
    }
    extend([], cost: 0, from: candidates)
    return best.colors
  }
}
