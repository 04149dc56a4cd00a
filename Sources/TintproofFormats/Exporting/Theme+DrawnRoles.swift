import Tintproof

extension Theme {
  /// The roles that one mode can draw: its own, and those of the tones that only the other mode
  /// declares, which it draws as `accent`.
  func drawnRoles(in appearance: Appearance) -> [ColorRole] {
    let own = roles(in: appearance)
    return own + roles(in: appearance.opposite).filter { !own.contains($0) }
  }
}
