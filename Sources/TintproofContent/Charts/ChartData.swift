/// Everything about a chart that takes a pass over its values. It is kept between frames, so that
/// a redraw costs the same for any number of them.
final class ChartData {
  /// The finite values of one series, before stacking.
  struct Summary {
    var count: Int = 0
    var least: Double = .infinity
    var greatest: Double = -.infinity
    var last: Double = .nan
  }

  private(set) var series: [ChartContent] = []
  private(set) var isStacked: Bool = false
  private(set) var summaries: [Summary] = []
  /// The range of all that is drawn, and zero.
  private(set) var extent: ClosedRange<Double> = 0...0

  /// The values as they are drawn. In a stack, each includes those beneath it.
  private var tops: [[Double]] = []
  private var envelopes: [Int: [Envelope?]] = [:]

  /// The length of the longest series.
  var count: Int { series.map(\.values.count).max() ?? 0 }

  var isEmpty: Bool { summaries.allSatisfy { $0.count == 0 } }

  func update(_ series: [ChartContent], isStacked: Bool) {
    // Arrays that share their storage compare in constant time. Keep the new ones even if they are
    // equal, so that this holds in the next frame.
    let isSame = series == self.series && isStacked == self.isStacked
    self.series = series
    self.isStacked = isStacked
    guard !isSame else { return }
    envelopes = [:]
    tops = series.map(\.values)
    summaries = tops.map(Self.summary)
    if isStacked {
      stack(.area)
      stack(.bar)
    }
    extent = (isStacked ? tops.map(Self.summary) : summaries).reduce(0...0) {
      min($0.lowerBound, $1.least)...max($0.upperBound, $1.greatest)
    }
  }

  /// The positions in `series` of those of one kind.
  func indexes(of kind: ChartContent.Kind) -> [Int] {
    series.indices.filter { series[$0].kind == kind }
  }

  /// One series, reduced or stretched to `columns`.
  func envelopes(of index: Int, columns: Int) -> [Envelope?] {
    if let known = envelopes[index], known.count == columns { return known }
    let made =
      series[index].kind == .bar
      ? Envelope.inBuckets(tops[index], count: count, columns: columns)
      : Envelope.alongLine(tops[index], count: count, columns: columns)
    envelopes[index] = made
    return made
  }

  /// Positive values pile up from zero, and negative ones down from it.
  private func stack(_ kind: ChartContent.Kind) {
    var above = [Double](repeating: 0, count: count)
    var below = above
    for index in indexes(of: kind) {
      tops[index] = tops[index].enumerated().map { place, value in
        guard value.isFinite else { return value }
        if value < 0 {
          below[place] = max(below[place] + value, -.greatestFiniteMagnitude)
          return below[place]
        }
        above[place] = min(above[place] + value, .greatestFiniteMagnitude)
        return above[place]
      }
    }
  }

  private static func summary(of values: [Double]) -> Summary {
    var summary = Summary()
    for value in values where value.isFinite {
      summary.count += 1
      summary.last = value
      if value < summary.least { summary.least = value }
      if value > summary.greatest { summary.greatest = value }
    }
    return summary
  }
}
