/// How a text field is set off from its surface.
public struct FieldStyle: NamedChoice {
  enum Key: String, CaseIterable, Sendable {
    case outlined, filled, underlined
  }

  let key: Key

  /// A box around it.
  public static let outlined: FieldStyle = FieldStyle(key: .outlined)
  /// A raised ground.
  public static let filled: FieldStyle = FieldStyle(key: .filled)
  /// A line beneath it.
  public static let underlined: FieldStyle = FieldStyle(key: .underlined)
  /// Every choice.
  public static let allCases: [FieldStyle] = Key.allCases.map(FieldStyle.init(key:))

  /// The name in theme files.
  public var rawValue: String { key.rawValue }
}
