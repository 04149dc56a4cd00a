import TintproofDemo
import TintproofUI

/// The full-screen demo.
struct DemoApp: App {
  @Environment(\.themeStore) private var store: ThemeStore

  static func makeStore() -> ThemeStore { ThemeStore(appName: "demo", registry: .demo) }

  var body: some View { Demo(store: store) }
}
