/// The light or the dark side of a theme.
public enum Appearance: String, Sendable, CaseIterable {
  /// Dark text on light surfaces.
  case light
  /// Light text on dark surfaces.
  case dark

  /// The other side.
  public var opposite: Appearance { self == .light ? .dark : .light }
}
