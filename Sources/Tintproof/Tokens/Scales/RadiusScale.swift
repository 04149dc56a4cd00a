/// The corners of boxes.
public struct RadiusScale: Sendable, Hashable {
  /// Fields and other controls.
  public var control: CornerStyle = .rounded
  /// Cards and panels.
  public var container: CornerStyle = .rounded
  /// Dialogs, menus and toasts.
  public var overlay: CornerStyle = .rounded
}
