extension ThemeStore {
  /// Who made a choice, which decides whether it is saved and what it gives way to.
  public struct Chooser: Hashable, Sendable {
    let isSaved: Bool
    let replacesVariables: Bool

    /// The app. The choice is saved, but variables such as `TINTPROOF_THEME` still win.
    public static let app: Chooser = Chooser(isSaved: true, replacesVariables: false)
    /// The person, with a key or a menu. The choice is saved, and replaces those variables.
    public static let person: Chooser = Chooser(isSaved: true, replacesVariables: true)
    /// The person, with a flag. The choice replaces those variables, for this run only.
    public static let commandLine: Chooser = Chooser(isSaved: false, replacesVariables: true)
  }
}
