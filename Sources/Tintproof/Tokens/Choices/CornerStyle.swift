/// The glyph at a box's corner.
public struct CornerStyle: NamedChoice {
  enum Key: String, CaseIterable, Sendable {
    case square, rounded
  }

  let key: Key

  /// `┌`
  public static let square: CornerStyle = CornerStyle(key: .square)
  /// `╭`. Heavy and double lines have no rounded form, and stay square.
  public static let rounded: CornerStyle = CornerStyle(key: .rounded)
  /// Every choice.
  public static let allCases: [CornerStyle] = Key.allCases.map(CornerStyle.init(key:))

  /// The name in theme files.
  public var rawValue: String { key.rawValue }
}
