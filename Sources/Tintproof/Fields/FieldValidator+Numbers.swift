extension FieldValidator {
  /// A number in `range`. Read it with ``Swift/Double/init(typed:)``.
  public static func number(in range: ClosedRange<Double> = -.infinity ... .infinity)
    -> FieldValidator
  {
    custom { text in
      guard let number = Double(typed: text) else {
        return TypedNumber(text)?.isAmbiguous == true ? .ambiguousComma : .notNumber
      }
      return problem(with: number, in: range) { Int(exactly: $0)?.description ?? $0.description }
    }
  }

  /// A whole number in `range`. Read it with ``Swift/Int/init(typed:)``.
  public static func integer(in range: ClosedRange<Int> = .min ... .max) -> FieldValidator {
    custom { text in
      guard let number = Int(typed: text) else { return .notInteger }
      return problem(with: number, in: range, describe: \.description)
    }
  }

  private static func problem<Number>(
    with number: Number, in range: ClosedRange<Number>, describe: (Number) -> String
  ) -> Phrase? {
    if number < range.lowerBound { return .tooSmall.with("limit", describe(range.lowerBound)) }
    return number > range.upperBound ? .tooLarge.with("limit", describe(range.upperBound)) : nil
  }
}
