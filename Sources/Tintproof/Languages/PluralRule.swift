/// The forms that a noun can take after a number, as Unicode CLDR names them.
public enum PluralForm: Hashable, Sendable {
  /// For none, as in Arabic.
  case zero
  /// The singular.
  case one
  /// The dual.
  case two
  /// For small numbers, such as 3 to 10 in Arabic.
  case few
  /// For large numbers, such as 11 to 99 in Arabic.
  case many
  /// For all other numbers. Every language has it.
  case other
}

/// Chooses the plural form for a whole number.
public struct PluralRule: Sendable {
  private let choose: @Sendable (UInt) -> PluralForm

  /// Creates a rule. It is given the number without its sign.
  public init(_ choose: @escaping @Sendable (UInt) -> PluralForm) {
    self.choose = choose
  }

  /// The form to use with `count`.
  public func form(for count: Int) -> PluralForm { choose(count.magnitude) }

  /// CLDR's rule for the code `ar`, `de`, `en`, `es` or `hi`. Any other gets that of English.
  public init(language: String) {
    switch language {
    case "ar": self.init(Self.arabic)
    case "es": self.init { $0 == 1 ? .one : $0 != 0 && $0 % 1_000_000 == 0 ? .many : .other }
    case "hi": self.init { $0 <= 1 ? .one : .other }
    default: self.init { $0 == 1 ? .one : .other }
    }
  }

  @Sendable
  private static func arabic(_ count: UInt) -> PluralForm {
    switch (count, count % 100) {
    case (0, _): .zero
    case (1, _): .one
    case (2, _): .two
    case (_, 3...10): .few
    case (_, 11...99): .many
    default: .other
    }
  }
}
