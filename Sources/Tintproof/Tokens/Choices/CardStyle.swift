/// How a card is set off from the page.
public struct CardStyle: NamedChoice {
  enum Key: String, CaseIterable, Sendable {
    case outlined, filled
  }

  let key: Key

  /// A box around it.
  public static let outlined: CardStyle = CardStyle(key: .outlined)
  /// A ground of its own.
  public static let filled: CardStyle = CardStyle(key: .filled)
  /// Every choice.
  public static let allCases: [CardStyle] = Key.allCases.map(CardStyle.init(key:))

  /// The name in theme files.
  public var rawValue: String { key.rawValue }
}
