/// The ends of a button.
public struct ButtonShape: NamedChoice {
  enum Key: String, CaseIterable, Sendable {
    case block, pill, bracket
  }

  let key: Key

  /// Square ends.
  public static let block: ButtonShape = ButtonShape(key: .block)
  /// Rounded ends.
  public static let pill: ButtonShape = ButtonShape(key: .pill)
  /// `[ Save ]`
  public static let bracket: ButtonShape = ButtonShape(key: .bracket)
  /// Every choice.
  public static let allCases: [ButtonShape] = Key.allCases.map(ButtonShape.init(key:))

  /// The name in theme files.
  public var rawValue: String { key.rawValue }
}
