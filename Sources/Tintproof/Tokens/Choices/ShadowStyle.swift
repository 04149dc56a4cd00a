/// The weight of a shadow.
public struct ShadowStyle: NamedChoice {
  enum Key: String, CaseIterable, Sendable {
    case none, thin, solid
  }

  let key: Key

  /// No shadow.
  public static let none: ShadowStyle = ShadowStyle(key: .none)
  /// Part of a cell deep.
  public static let thin: ShadowStyle = ShadowStyle(key: .thin)
  /// A whole cell deep.
  public static let solid: ShadowStyle = ShadowStyle(key: .solid)
  /// Every choice.
  public static let allCases: [ShadowStyle] = Key.allCases.map(ShadowStyle.init(key:))

  /// The name in theme files.
  public var rawValue: String { key.rawValue }
}
