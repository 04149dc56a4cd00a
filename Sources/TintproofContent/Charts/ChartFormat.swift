import TintproofLibc

/// How a ``Chart`` or a ``Gauge`` writes numbers. It also decides which tick values are round.
///
/// ```swift
/// print(ChartFormat.bytes.suffix("/s").string(for: 1_572_864))  // 1.5 MiB/s
/// let seats = ChartFormat { "\(Int($0)) seats" }
/// ```
public struct ChartFormat: Sendable {
  private typealias Writer = @Sendable (_ value: Double, _ significantDigits: Int) -> String

  let steps: TickSteps
  private let write: Writer

  /// Creates a format of your own. `text` is only given finite numbers.
  public init(_ text: @escaping @Sendable (Double) -> String) {
    self.init(steps: .decimal) { value, _ in text(value) }
  }

  private init(steps: TickSteps, write: @escaping Writer) {
    self.steps = steps
    self.write = write
  }

  /// A compact number: `0.25`, `940`, `1.5k`, `12M`.
  public static let number: ChartFormat = ChartFormat(steps: .decimal) { value, digits in
    scaled(value, digits: digits, base: 1000, units: ["", "k", "M", "B", "T"])
  }

  /// A fraction as a percentage: 0.25 is `25%`.
  public static let percent: ChartFormat = ChartFormat(steps: .decimal) { value, digits in
    decimal(value, digits: digits, shift: 2) + "%"
  }

  /// A number of bytes, in powers of 1,024: `512 B`, `1.5 GiB`.
  public static let bytes: ChartFormat = ChartFormat(steps: .binary) { value, digits in
    let units = [" B", " KiB", " MiB", " GiB", " TiB", " PiB", " EiB"]
    return scaled(value, digits: digits, base: 1024, units: units)
  }

  /// A number of seconds: `250ms`, `15s`, `1m30s`, `2h`.
  public static let duration: ChartFormat = ChartFormat(steps: .clock) { value, digits in
    if value == 0 { return "0s" }
    return rounded(abs(value), digits: digits) < 60
      ? scaled(value * 1e9, digits: digits, base: 1000, units: ["ns", "us", "ms", "s"])
      : longDuration(value, digits: digits)
  }

  /// The seconds since a midnight, on a 24-hour clock: `09:30`, or `09:30:15`.
  public static let timeOfDay: ChartFormat = ChartFormat(steps: .clock) { value, _ in
    let time = (Int(value.rounded().truncatingRemainder(dividingBy: 86_400)) + 86_400) % 86_400
    let parts = [time / 3600, time / 60 % 60] + (time % 60 == 0 ? [] : [time % 60])
    return parts.map { $0 < 10 ? "0\($0)" : "\($0)" }.joined(separator: ":")
  }

  /// The same format with `text` after each number, such as `/s`.
  public func suffix(_ text: String) -> ChartFormat {
    ChartFormat(steps: steps) { [write] in write($0, $1) + text }
  }

  /// The text for `value`. One that is not finite is a dash.
  public func string(for value: Double) -> String { value.isFinite ? write(value, 3) : "–" }

  /// The text for a tick, with enough digits to tell it from those that are `step` away.
  func label(for value: Double, step: Double) -> String {
    write(value, Int(log10(max(abs(value) / step, 1))) + 3)
  }
}

/// `value` in the largest of `units` that it reaches, each of which is `base` times the last.
private func scaled(_ value: Double, digits: Int, base: Double, units: [String]) -> String {
  var amount = value
  for unit in units {
    // Round first, so that 999.9 is 1k and not 1000.
    if rounded(abs(amount), digits: digits) < base { return decimal(amount, digits: digits) + unit }
    amount /= base
  }
  return decimal(value, digits: digits) + units[0]
}

/// A minute or more, in its two largest units, or in more of them for more `digits`.
private func longDuration(_ value: Double, digits: Int) -> String {
  guard abs(value) < 1e9 else { return decimal(value, digits: digits) + "s" }
  let time = Int(abs(value).rounded())
  let parts = [
    (time / 86_400, "d"), (time / 3600 % 24, "h"), (time / 60 % 60, "m"), (time % 60, "s"),
  ]
  let shown = parts.drop { $0.0 == 0 }.prefix(digits - 1).filter { $0.0 > 0 }
  return (value < 0 ? "-" : "") + shown.map { "\($0)\($1)" }.joined()
}

/// `value` times ten to the power of `shift`, with an exponent if it is very large or small.
private func decimal(_ value: Double, digits: Int, shift: Double = 0) -> String {
  func plain(_ number: Double) -> String { Int(exactly: number).map(String.init) ?? "\(number)" }
  guard value != 0 else { return "0" }
  let logarithm = log10(abs(value)) + shift
  if (-4..<15).contains(logarithm) { return plain(rounded(value * pow(10, shift), digits: digits)) }
  var exponent = logarithm.rounded(.down)
  var mantissa = rounded(pow(10, logarithm - exponent), digits: digits)
  if mantissa >= 10 {
    mantissa = 1
    exponent += 1
  }
  return (value < 0 ? "-" : "") + plain(mantissa) + "e" + plain(exponent)
}

/// Drops decimals beyond `digits` significant digits. Digits before the point are all kept.
private func rounded(_ value: Double, digits: Int) -> Double {
  let decimals = Double(digits - 1) - log10(abs(value)).rounded(.down)
  let power = pow(10, min(max(decimals, 0), 22))
  return (value * power).rounded() / power
}
