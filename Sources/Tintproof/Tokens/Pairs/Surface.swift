/// One of the three grounds on which every ``Ink`` and ``Stroke`` is checked.
public struct Surface: Sendable, Hashable, BitwiseCopyable {
  /// The role that gives it its colour.
  public let role: ColorRole

  /// The page.
  public static let background: Surface = Surface(role: .background)
  /// Headers, sidebars, footers and filled cards.
  public static let surface: Surface = Surface(role: .surface)
  /// Dialogs, menus, secondary buttons and filled fields.
  public static let raised: Surface = Surface(role: .surfaceRaised)

  /// All three, from the page up.
  public static let all: [Surface] = [.background, .surface, .raised]

  static let roles: [ColorRole] = all.map(\.role)
}
