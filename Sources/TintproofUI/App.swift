import Tintproof
import TintproofLibc
import TintproofSystem
import TintproofViews

/// A full-screen program.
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
}

extension App {
  public static func makeStore() -> ThemeStore {
    ThemeStore(appName: String(describing: Self.self).lowercased())
  }

  /// Runs the app. If there is no terminal to run on, it says so and exits with status 2.
  ///
  /// Afterwards it prints the store's notices, such as why a theme was not used, to standard error.
  public static func main() async {
    let store = makeStore()
    do {
      try await Self().run(store: store)
      for notice in store.notices { try? Stream.standardError.writeAll("warning: \(notice)\n") }
    } catch {
      try? Stream.standardError.writeAll("error: \(error)\n")
      exit(2)
    }
  }
}
