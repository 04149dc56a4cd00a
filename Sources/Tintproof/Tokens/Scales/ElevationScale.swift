/// The shadows under raised things.
public struct ElevationScale: Sendable, Hashable {
  /// Cards and panels.
  public var container: ShadowStyle = .none
  /// Dialogs, menus and toasts.
  public var overlay: ShadowStyle = .thin
}

/// The weight of a shadow.
public enum ShadowStyle: String, Sendable, CaseIterable {
  /// No shadow.
  case none
  /// Part of a cell deep.
  case thin
  /// A whole cell deep.
  case solid
}
