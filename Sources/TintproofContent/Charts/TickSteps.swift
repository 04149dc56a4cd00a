import TintproofLibc

/// The distances between ticks that count as round for one kind of quantity.
enum TickSteps {
  /// 1, 2, 2.5 or 5 times a power of ten.
  case decimal
  /// Powers of two.
  case binary
  /// Seconds, in the parts of a minute, an hour and a day that a clock shows.
  case clock

  private static let day: Double = 86_400
  private static let clockSteps: [Double] = [
    1, 2, 5, 10, 15, 30, 60, 120, 300, 600, 900, 1800, 3600, 7200, 10_800, 21_600, 43_200,
  ]

  /// The first few round steps that are at least `minimum`, which must be positive.
  func candidates(from minimum: Double) -> [Double] {
    let steps = sequence(first: step(atLeast: minimum * 0.999)) { step(atLeast: $0 * 1.01) }
    return steps.prefix(12).filter(\.isFinite)
  }

  /// The value of the tick `index` steps from zero.
  static func value(at index: Int, step: Double) -> Double {
    // Three times 0.1 is 0.30000000000000004, but three divided by ten is 0.3.
    step < 1 ? Double(index) / (1 / step).rounded() : Double(index) * step
  }

  private func step(atLeast minimum: Double) -> Double {
    switch self {
    case .binary:
      return exp2(max(log2(minimum).rounded(.up), 0))
    case .clock where minimum > 0.5:
      return Self.clockSteps.first { $0 >= minimum }
        ?? Self.day * Self.decimal.step(atLeast: max(minimum / Self.day, 1))
    case .decimal, .clock:
      let power = pow(10, log10(minimum).rounded(.down))
      // Small numbers are often counts, and a count of 2.5 makes no sense.
      let factors: [Double] = power == 1 ? [1, 2, 5] : [1, 2, 2.5, 5]
      return power * (factors.first { $0 * power >= minimum } ?? 10)
    }
  }
}
