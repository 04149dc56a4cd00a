/// How much contrast the person wants.
public enum ContrastPreference: String, Sendable, CaseIterable {
  /// Each theme as it was made.
  case normal
  /// Each theme lifted to AAA, with the least visible change.
  case high

  /// The theme as it is drawn with this preference.
  public func applied(to theme: Theme) -> Theme {
    // A repair can fail only when it has roles to keep.
    self == .high ? (try? theme.repaired(level: .aaa).theme) ?? theme : theme
  }
}
