/// A step of the spacing scale.
public struct Space: Sendable, Hashable, BitwiseCopyable {
  enum Key: String, CaseIterable {
    case none, xs, sm, md, lg, xl
  }

  let key: Key

  /// No space in any theme.
  public static let none: Space = Space(key: .none)
  /// The tightest step.
  public static let xs: Space = Space(key: .xs)
  /// Between a mark and its label.
  public static let sm: Space = Space(key: .sm)
  /// Between related things.
  public static let md: Space = Space(key: .md)
  /// Between groups.
  public static let lg: Space = Space(key: .lg)
  /// Between sections.
  public static let xl: Space = Space(key: .xl)

  /// Every step, from ``none`` up.
  public static let all: [Space] = Key.allCases.map(Space.init)

  /// The name in theme files.
  public var name: String { key.rawValue }
}
