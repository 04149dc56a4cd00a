import Tintproof

/// A channel of a colour function: a number, a percentage, or the result of `calc()`.
struct CSSQuantity {
  private static let degrees: [String: Double] = [
    "deg": 1, "grad": 0.9, "rad": 180 / .pi, "turn": 360,
  ]

  /// An angle is in degrees.
  var value: Double
  var isPercentage: Bool = false

  var text: String { "\(value)" + (isPercentage ? "%" : "") }
}

extension CSSQuantity {
  /// - Parameter channels: The numbers that a relative colour names, such as `l`, `c` and `h`.
  init?(_ part: CSSComponent, channels: [String: Double] = [:]) {
    guard let result = Self.evaluate(part, channels), result.value.isFinite else { return nil }
    self = result
  }

  private static func evaluate(_ part: CSSComponent, _ channels: [String: Double]) -> Self? {
    if let number = part.number {
      if part.text.isEmpty || part.text == "%" {
        return Self(value: number, isPercentage: part.text == "%")
      }
      return degrees[part.keyword].map { Self(value: number * $0) }
    }
    if part.kind == .identifier { return channels[part.keyword].map { Self(value: $0) } }
    let terms = part.children.arguments.map { sum($0[...], channels) }
    guard let first = terms[0], terms.allSatisfy({ $0?.isPercentage == first.isPercentage })
    else { return nil }
    let values = terms.compactMap { $0?.value }
    let value: Double? =
      switch (part.keyword, values.count) {
      case ("calc", 1), ("(", 1): values[0]
      case ("min", _): values.min()
      case ("max", _): values.max()
      case ("clamp", 3): max(values[0], min(values[1], values[2]))
      default: nil
      }
    return value.map { Self(value: $0, isPercentage: first.isPercentage) }
  }

  /// Evaluates operands with `+`, `-`, `*` and `/` between them.
  private static func sum(_ parts: ArraySlice<CSSComponent>, _ channels: [String: Double]) -> Self?
  {
    var rest = parts
    guard let first = rest.popFirst().flatMap({ evaluate($0, channels) }) else { return nil }
    var finished: [Self] = []
    var term = first
    while let sign = rest.popFirst() {
      guard let next = rest.popFirst().flatMap({ evaluate($0, channels) }) else { return nil }
      switch sign.kind {
      case .symbol("+"), .symbol("-"):
        finished.append(term)
        term = next
        if sign.kind == .symbol("-") { term.value.negate() }
      case .symbol("*") where !(term.isPercentage && next.isPercentage):
        term.value *= next.value
        term.isPercentage = term.isPercentage || next.isPercentage
      case .symbol("/") where !next.isPercentage:
        term.value /= next.value
      default:
        return nil
      }
    }
    guard finished.allSatisfy({ $0.isPercentage == term.isPercentage }) else { return nil }
    term.value += finished.map(\.value).reduce(0, +)
    return term
  }
}
