/// The y axis: maps values to rows, so that every tick is a round value in the middle of a row.
///
/// Rows count up from the bottom of the plot.
struct ValueScale {
  struct Tick {
    let row: Int
    let value: Double
  }

  let rows: Int
  /// The value between two ticks.
  let step: Double
  private(set) var ticks: [Tick] = []

  private let domain: ClosedRange<Double>
  private let rowsPerStep: Double
  /// How many rows the bottom row is above zero.
  private let bottom: Double

  /// Absorbs floating-point error, which would push a value that is on a tick into the next row.
  private static let tolerance: Double = 1e-9

  /// Chooses the best scale for a `domain` that `isPlottable`. A fixed one gets
  /// no ticks outside it.
  init(domain: ClosedRange<Double>, isFixed: Bool, rows: Int, steps: TickSteps) {
    let intervals = Double(max(rows - 1, 0))
    let candidates = steps.candidates(from: domain.halfSpan / max(intervals, 1) * 2)
    let scales = candidates.compactMap {
      ValueScale(domain: domain, isFixed: isFixed, rows: rows, step: $0)
    }
    // With too few rows for any round step, spread the domain over them and draw no ticks.
    self =
      scales.max { $0.score < $1.score }
      ?? ValueScale(
        domain: domain, rows: rows, step: domain.halfSpan, rowsPerStep: intervals / 2,
        bottom: domain.lowerBound / domain.halfSpan * intervals / 2)
  }

  /// The tallest scale with this `step` that fits in `rows`, if there is one.
  private init?(domain: ClosedRange<Double>, isFixed: Bool, rows: Int, step: Double) {
    func end(_ value: Double, _ spacing: Int) -> Double { value / step * Double(spacing) }
    func bottom(_ spacing: Int) -> Int {
      Int((end(domain.lowerBound, spacing) + Self.tolerance).rounded(.down))
    }
    let spacings = stride(from: rows - 1, through: 1, by: -1)
    let fitting = spacings.first {
      end(domain.upperBound, $0) - Double(bottom($0)) <= Double(rows - 1) + Self.tolerance
    }
    guard let spacing = fitting else { return nil }
    let first = bottom(spacing)
    self.init(
      domain: domain, rows: rows, step: step, rowsPerStep: Double(spacing), bottom: Double(first))
    ticks = (0..<rows).filter { (first + $0) % spacing == 0 }
      .map { Tick(row: $0, value: TickSteps.value(at: (first + $0) / spacing, step: step)) }
      .filter { $0.value.isFinite && (!isFixed || domain.contains($0.value)) }
  }

  private init(
    domain: ClosedRange<Double>, rows: Int, step: Double, rowsPerStep: Double, bottom: Double
  ) {
    self.domain = domain
    self.rows = rows
    self.step = step
    self.rowsPerStep = rowsPerStep
    self.bottom = bottom
  }

  /// The row that bars and areas start from: that of zero, or of the end that is nearest to it.
  var baseline: Int { domain.lowerBound > 0 ? 0 : Int(position(of: 0).rounded(.up)) }

  /// The height of `value` in rows. One outside the domain is drawn at its edge.
  func position(of value: Double) -> Double {
    let inside = min(max(value, domain.lowerBound), domain.upperBound)
    return min(max(inside / step * rowsPerStep - bottom, 0), Double(max(rows - 1, 0)))
  }

  /// The row that `value` is in.
  func row(of value: Double) -> Int { Int(position(of: value).rounded()) }

  /// The row of braille dots that `value` is in. There are four to a row of cells.
  func dot(of value: Double) -> Int {
    guard rows == 1 else { return Int(position(of: value) * 4 + 2) }
    // A single row has no ticks to line up with, so the domain takes all of its dots.
    let share = (value / 2 - domain.lowerBound / 2) / domain.halfSpan
    return Int((min(max(share, 0), 1) * 3).rounded())
  }

  /// Higher is better. The data should fill the height, and have three to six ticks that reach both
  /// of its ends, with a blank row between them.
  private var score: Double {
    let low = position(of: domain.lowerBound)
    let high = position(of: domain.upperBound)
    guard let first = ticks.first, let last = ticks.last, ticks.count > 1 else { return -1 }
    let unlabelled = max(Double(first.row) - low, 0) + max(high - Double(last.row), 0)
    let crowding = (rowsPerStep < 2 ? 0.3 : 0) + 0.05 * Double(max(ticks.count - 6, 0))
    let sparseness = (ticks.count < 3 ? 0.15 : 0) + 0.03 * max(rowsPerStep - 5, 0)
    let tieBreak = 0.001 * Double(ticks.count)
    return (high - low - unlabelled * 0.6) / Double(rows - 1) - crowding - sparseness + tieBreak
  }
}

extension ClosedRange<Double> {
  /// Half of the distance between the bounds. The whole of it could overflow.
  var halfSpan: Double { upperBound / 2 - lowerBound / 2 }

  /// Whether the bounds are finite, and far enough apart for a `Double` to have ticks between them.
  var isPlottable: Bool {
    halfSpan.isFinite && halfSpan > Swift.max(abs(lowerBound) * 1e-12, 1e-300)
  }
}
