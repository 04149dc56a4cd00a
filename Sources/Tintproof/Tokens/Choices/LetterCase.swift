/// A change to the case of letters.
public struct LetterCase: NamedChoice {
  package enum Key: String, CaseIterable, Sendable {
    case none, upper, lower
  }

  package let key: Key

  /// As written.
  public static let none: LetterCase = LetterCase(key: .none)
  /// All capitals.
  public static let upper: LetterCase = LetterCase(key: .upper)
  /// No capitals.
  public static let lower: LetterCase = LetterCase(key: .lower)
  /// Every choice.
  public static let allCases: [LetterCase] = Key.allCases.map(LetterCase.init(key:))

  /// The name in theme files.
  public var rawValue: String { key.rawValue }
}
