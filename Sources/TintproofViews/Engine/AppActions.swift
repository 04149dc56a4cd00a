/// What a view can ask of the app as a whole. Read it with `@Environment(\.app)`.
@MainActor
public struct AppActions {
  /// The environment of the view that asks, which the views that it prints inherit.
  let environment: EnvironmentValues

  var host: ViewHost? { environment.host }

  /// Whether a person can see the app and press keys. It is false for an inline app whose output
  /// goes to a pipe or a file.
  public var isInteractive: Bool { host?.isInteractive ?? false }

  /// Ends the app and restores the terminal. An inline app's live region is erased.
  public func quit() { host?.request(.quit) }

  /// Ends the app, and leaves `view` in the terminal as its last output.
  ///
  /// ```swift
  /// @MainActor func finish(_ app: AppActions) {
  ///   app.quit(leaving: Banner("Deployed to Frankfurt", tone: .success))
  /// }
  /// ```
  public func quit(leaving view: some View) {
    print(view)
    quit()
  }

  /// Prints `view` at its full height, as ordinary output that scrolls away with the rest.
  ///
  /// An inline app prints it at once, above the live region. A full-screen app prints it when it
  /// has ended. The view is drawn once, with no focus, in the theme and the environment of the
  /// view that read `app`.
  ///
  /// ```swift
  /// @MainActor func report(_ file: String, to app: AppActions) {
  ///   app.print(Text("Uploaded \(file)").foreground(.muted))
  /// }
  /// ```
  public func print(_ view: some View) { host?.print(view, inheriting: environment) }

  /// Puts `text` on the clipboard, in terminals that allow it (OSC 52).
  public func copy(_ text: String) { host?.request(.copy(text)) }
}
