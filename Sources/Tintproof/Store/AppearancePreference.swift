/// Which side of a theme someone wants.
public enum AppearancePreference: String, Hashable, Sendable, CaseIterable {
  /// Follow the terminal's own background.
  case system
  /// Always the light side.
  case light
  /// Always the dark side.
  case dark

  package init(_ appearance: Appearance) {
    self = appearance == .dark ? .dark : .light
  }

  /// The appearance to draw on a terminal whose own is `system`.
  public func resolved(system: Appearance) -> Appearance {
    switch self {
    case .system: system
    case .light: .light
    case .dark: .dark
    }
  }
}
