/// The lines of boxes and rules.
public struct BorderScale: Sendable, Hashable {
  /// Rules between sections.
  public var divider: LineStyle = .light
  /// Cards, panels and overlays.
  public var container: LineStyle = .light
  /// Fields and other controls.
  public var control: LineStyle = .light
  /// The control that has the focus.
  public var focus: LineStyle = .heavy
}
