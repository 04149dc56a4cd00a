/// The result of arithmetic in a token's value: `+`, `-`, `*`, `/`, brackets and a few functions.
struct Arithmetic {
  private static let depthLimit: Int = 32

  /// The result. `50%` counts as 0.5.
  private(set) var value: Double = 0
  private var hasPercentage: Bool = false
  private var rest: Substring

  /// Nil if `text` is not arithmetic, or its result is not finite.
  init?(_ text: String) {
    rest = text[...]
    guard let sum = sum(depth: 0), rest.allSatisfy(\.isWhitespace), sum.isFinite else { return nil }
    value = sum
  }

  /// The result as a CSS number or percentage, or `text` itself if there is nothing to compute.
  static func simplified(_ text: String) -> String {
    guard text.contains(where: "+-*/(".contains), let result = Arithmetic(text) else { return text }
    return result.hasPercentage ? "\(result.value * 100)%" : "\(result.value)"
  }

  private mutating func take(oneOf marks: String) -> Character? {
    rest = rest.drop(while: \.isWhitespace)
    return rest.first.map(marks.contains) == true ? rest.removeFirst() : nil
  }

  private mutating func sum(depth: Int) -> Double? {
    guard var total = product(depth: depth) else { return nil }
    while let mark = take(oneOf: "+-") {
      guard let term = product(depth: depth) else { return nil }
      total += mark == "+" ? term : -term
    }
    return total
  }

  private mutating func product(depth: Int) -> Double? {
    guard var total = factor(depth: depth) else { return nil }
    while let mark = take(oneOf: "*/") {
      guard let next = factor(depth: depth) else { return nil }
      total = mark == "*" ? total * next : total / next
    }
    return total
  }

  private mutating func factor(depth: Int) -> Double? {
    guard depth < Self.depthLimit else { return nil }
    if let sign = take(oneOf: "+-") {
      return factor(depth: depth + 1).map { sign == "-" ? -$0 : $0 }
    }
    let name = rest.prefix(while: \.isLetter)
    rest = rest[name.endIndex...]
    guard take(oneOf: "(") != nil else { return name.isEmpty ? number() : nil }
    var arguments: [Double] = []
    repeat {
      guard let argument = sum(depth: depth + 1) else { return nil }
      arguments.append(argument)
    } while take(oneOf: ",") != nil
    return take(oneOf: ")") == nil ? nil : Self.call(name, with: arguments)
  }

  private mutating func number() -> Double? {
    var previous: Character = " "
    let digits = rest.prefix { character in
      defer { previous = character }
      return "0123456789.eE".contains(character)
        || ("eE".contains(previous) && "+-".contains(character))
    }
    rest = rest[digits.endIndex...]
    guard take(oneOf: "%") != nil else { return Double(digits) }
    hasPercentage = true
    return Double(digits).map { $0 / 100 }
  }

  private static func call(_ name: Substring, with arguments: [Double]) -> Double? {
    switch (name, arguments.count) {
    case ("", 1), ("calc", 1): arguments[0]
    case ("min", _): arguments.min()
    case ("max", _): arguments.max()
    case ("abs", 1): abs(arguments[0])
    case ("floor", 1): arguments[0].rounded(.down)
    case ("ceil", 1): arguments[0].rounded(.up)
    // JavaScript rounds a half upwards, also below zero.
    case ("round", 1): (arguments[0] + 0.5).rounded(.down)
    default: nil
    }
  }
}
