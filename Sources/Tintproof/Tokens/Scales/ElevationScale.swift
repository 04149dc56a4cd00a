/// The shadows under raised things.
public struct ElevationScale: Sendable, Hashable {
  /// Cards and panels.
  public var container: ShadowStyle = .none
  /// Dialogs, menus and toasts.
  public var overlay: ShadowStyle = .thin
}
