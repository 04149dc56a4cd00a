/// One value between the brackets of a colour function.
struct ColorArgument {
  enum Unit {
    case number, percent, degrees, missing
  }

  let value: Double
  let unit: Unit
  /// Where it starts in the text, in bytes.
  let position: Int

  /// The value as a plain number, where 100% is `full` and `none` is 0.
  func scaled(to full: Double) -> Double { unit == .percent ? value * full / 100 : value }
}

extension CSSScanner {
  mutating func takeArgument() throws(ColorSyntaxError) -> ColorArgument {
    let start = position
    guard let number = takeNumber() else {
      let found = rest
      switch lowercased(takeWord()) {
      case "none":
        return ColorArgument(value: 0, unit: .missing, position: start)
      case "from", "var", "calc":
        throw error(at: start, "\(found) would have to be worked out; write plain numbers")
      default:
        throw error(at: start, "expected a number, found \(found)")
      }
    }
    if take("%") { return ColorArgument(value: number, unit: .percent, position: start) }
    let word = takeWord()
    if word.isEmpty { return ColorArgument(value: number, unit: .number, position: start) }
    let degrees: Double =
      switch lowercased(word) {
      case "deg": 1
      case "grad": 0.9
      case "rad": 180 / .pi
      case "turn": 360
      case let unit:
        throw error(
          at: word.lowerBound,
          "\(unit.quotedForMessage) is not a unit; use %, deg, grad, rad or turn")
      }
    return ColorArgument(value: number * degrees, unit: .degrees, position: start)
  }
}
