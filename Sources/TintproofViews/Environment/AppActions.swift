/// What a view can ask of the app as a whole. Read it with `@Environment(\.app)`.
@MainActor
public struct AppActions {
  weak var screen: Screen?

  /// Ends the app and gives the terminal back.
  public func quit() { screen?.request(.quit) }

  /// Puts `text` on the clipboard, in terminals that allow it (OSC 52).
  public func copy(_ text: String) { screen?.request(.copy(text)) }
}
