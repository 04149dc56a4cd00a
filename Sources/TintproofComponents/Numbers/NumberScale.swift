/// The values that a slider or stepper can take: a range, in steps from its lower end.
struct NumberScale {
  let range: ClosedRange<Double>
  let step: Double

  /// Without a usable `step`, it is the power of ten that gives 100 to 1,000 steps.
  init(_ range: ClosedRange<Double>, step: Double?) {
    // Limit the bounds, so that their difference cannot overflow.
    let limit = Double.greatestFiniteMagnitude / 4
    self.range = range.clamped(to: -limit...limit)
    let span = self.range.upperBound - self.range.lowerBound
    let powers = (-12...15).lazy.compactMap { Double("1e\($0)") }
    self.step =
      step.flatMap { $0.isFinite && $0 > 0 ? $0 : nil } ?? powers.last { $0 * 100 <= span } ?? 1
  }

  private var span: Double { range.upperBound - range.lowerBound }

  /// The value that steps count from. It is 0 if the lower bound is huge, such as `Int.min`,
  /// because rounding would lose the steps.
  private var origin: Double { abs(range.lowerBound) < 1e9 ? range.lowerBound : 0 }

  /// The digits after the point that a step can change.
  private var decimals: Int {
    (0..<12).first { digits in
      [step, origin].allSatisfy { abs($0 - Self.rounding($0, to: digits)) <= abs($0) * 1e-12 }
    } ?? 12
  }

  /// The nearest value in the range; its lower end for NaN.
  func clamp(_ value: Double) -> Double {
    value > range.lowerBound ? min(value, range.upperBound) : range.lowerBound
  }

  /// How far along the range `value` lies, from 0 to 1.
  func fraction(of value: Double) -> Double {
    span > 0 ? (clamp(value) - range.lowerBound) / span : 0
  }

  /// The step nearest to a fraction of the range. Both bounds can be reached, even if they are not
  /// on a step.
  func value(at fraction: Double) -> Double {
    fraction >= 1 ? range.upperBound : nearest(to: range.lowerBound + fraction * span)
  }

  func nearest(to value: Double) -> Double {
    value == range.upperBound ? value : self.value(atStep: ((value - origin) / step).rounded())
  }

  /// The value `count` steps away. If `value` is between two steps, the first move goes to one of
  /// them.
  func value(_ count: Double, stepsFrom value: Double) -> Double {
    let place = (clamp(value) - origin) / step
    let start = count > 0 ? (place + 1e-6).rounded(.down) : (place - 1e-6).rounded(.up)
    return self.value(atStep: start + count)
  }

  /// The steps in a big step: ten, or fewer where that would be more than a quarter of the range.
  var bigStep: Double { min(max((span / step / 4).rounded(.down), 1), 10) }

  /// The number with as many decimals as a step has.
  func text(for value: Double) -> String {
    let decimals = decimals
    guard let scaled = Int(exactly: (abs(value) * Self.power(decimals)).rounded()) else {
      return "\(value)"
    }
    var digits = String(scaled)
    if decimals > 0 {
      digits = String(repeating: "0", count: max(decimals + 1 - digits.count, 0)) + digits
      digits.insert(".", at: digits.index(digits.endIndex, offsetBy: -decimals))
    }
    return value < 0 && scaled != 0 ? "-" + digits : digits
  }

  /// Rounds the result, so that three steps of 0.1 give 0.3 and not 0.30000000000000004.
  private func value(atStep index: Double) -> Double {
    let value = origin + index * step
    let decimals = decimals
    return clamp(decimals < 12 ? Self.rounding(value, to: decimals) : value)
  }

  private static func rounding(_ value: Double, to digits: Int) -> Double {
    abs(value) < 1e15 ? (value * power(digits)).rounded() / power(digits) : value
  }

  private static func power(_ digits: Int) -> Double {
    (0..<digits).reduce(1) { power, _ in power * 10 }
  }
}
