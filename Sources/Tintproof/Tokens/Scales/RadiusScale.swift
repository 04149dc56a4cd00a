/// The corners of boxes.
public struct RadiusScale: Sendable, Hashable {
  /// Fields and other controls.
  public var control: CornerStyle = .rounded
  /// Cards and panels.
  public var container: CornerStyle = .rounded
  /// Dialogs, menus and toasts.
  public var overlay: CornerStyle = .rounded
}

/// The glyph at a box's corner.
public enum CornerStyle: String, Sendable, CaseIterable {
  /// `┌`
  case square
  /// `╭`. Heavy and double lines have no rounded form, and stay square.
  case rounded
}
