/// The forms that a noun can take after a number, as Unicode CLDR names them.
public enum PluralForm: Hashable, Sendable {
  /// No language has more than these six, and every language has `other`.
  case zero, one, two, few, many, other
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

  /// CLDR's rule for a language of the kit. Any other gets that of English.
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
