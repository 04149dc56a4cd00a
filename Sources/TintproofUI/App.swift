import Tintproof
import TintproofViews

/// A program, which takes the whole screen unless its ``presentation`` is inline.
///
/// ```swift
/// struct Hello: App {
///   @Environment(\.app) private var app
///
///   var body: some View {
///     Text("Hello").padding().onKey("q", label: "quit") { app.quit() }
///   }
/// }
/// ```
///
/// Mark it `@main`. To choose when the screen opens and what follows, call ``View/run(store:options:)``.
public protocol App: View {
  /// Creates the app.
  init()

  /// Makes the store that the theme comes from. The default one has the built-in themes and the
  /// person's own, and remembers their choice under the name of the app's type.
  static func makeStore() -> ThemeStore

  /// Whether the app takes the whole screen, which is the default, or runs inline.
  static var presentation: AppPresentation { get }
}

extension App {
  public static var presentation: AppPresentation { .fullScreen }

  public static func makeStore() -> ThemeStore {
    ThemeStore(appName: String(describing: Self.self).lowercased())
  }

  /// Runs the app. If it needs a terminal and there is none, it says so and exits with status 2.
  ///
  /// Afterwards it prints the store's notices, such as why a theme was not used, to standard error.
  public static func main() async {
    let store = makeStore()
    await Prompter.main(store: store) { _ in
      if presentation.isInline {
        try await Self().runInline(store: store, usesMouse: presentation.usesMouse)
      } else {
        try await Self().run(store: store)
      }
    }
  }
}
