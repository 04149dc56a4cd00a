import Tintproof

/// Compares the failing pairs of one audit with a baseline, and remembers which entries it used.
///
/// A program that fades its rows picks other colours from the same gradient at another size. So an
/// entry also accepts a pair that is close to it, but never one with a lower ratio.
struct BaselineMatcher {
  /// In OKLab. Two colours that are closer than this look the same.
  private static let sameLook: Double = 0.02
  /// In OKLab. Two entries that are closer than this may be steps of a gradient.
  private static let largestStep: Double = 0.07
  /// The most entries times failing pairs. Past it, only exact pairs are accepted.
  private static let comparisonLimit: Int = 4_000_000

  private let baseline: Baseline
  /// The entries that may accept a pair other than their own.
  private let candidates: [DrawnPair]
  private var used: Set<DrawnPair> = []

  init(_ baseline: Baseline, failingPairs: Int) {
    self.baseline = baseline
    candidates = baseline.count * failingPairs <= Self.comparisonLimit ? baseline.entries : []
  }

  /// The entries that accepted nothing.
  var unused: [DrawnPair] { baseline.entries.filter { !used.contains($0) } }

  mutating func accepts(_ pair: DrawnPair, kind: GlyphKind) -> Bool {
    let nearby = candidates.filter {
      $0.mayBeNear(pair) && baseline.lists($0, kind: kind)
        && $0.distance(to: pair) <= 2 * Self.largestStep
    }
    let closest = nearby.map { (entry: $0, distance: $0.distance(to: pair)) }
      .sorted { $0.distance < $1.distance }.prefix(8).map(\.entry)
    let matches = closest.flatMap { Self.entries(accepting: pair, from: $0, among: closest) }
    let exact = baseline.lists(pair, kind: kind) ? [pair] : []
    // An exact pair uses only its own entry, so that an entry next to it can be found stale.
    used.formUnion(exact.isEmpty ? matches : exact)
    return !exact.isEmpty || !matches.isEmpty
  }

  /// `start` if `pair` looks the same as it. Otherwise, `start` and the next step of a gradient,
  /// if `pair` is on that gradient and at most one step from `start`.
  private static func entries(
    accepting pair: DrawnPair, from start: DrawnPair, among others: [DrawnPair]
  ) -> [DrawnPair] {
    guard start.ratio <= pair.ratio else { return [] }
    let distance = start.distance(to: pair)
    let next = others.filter { other in
      let step = start.distance(to: other)
      guard other != start, step <= largestStep, distance <= 1.25 * step else { return false }
      // Three points are on a line if the longest side is the sum of the other two.
      let sides = [distance, step, other.distance(to: pair)].sorted()
      return sides[0] + sides[1] <= 1.1 * sides[2]
    }
    return distance <= sameLook || !next.isEmpty ? [start] + next : []
  }
}

extension DrawnPair {
  fileprivate func distance(to other: DrawnPair) -> Double {
    foreground.distance(to: other.foreground) + background.distance(to: other.background)
  }

  /// A quick test that saves most conversions to OKLab.
  fileprivate func mayBeNear(_ other: DrawnPair) -> Bool {
    abs(Int(foreground.green) - Int(other.foreground.green)) <= 48
      && abs(Int(background.green) - Int(other.background.green)) <= 48
  }
}
