import TintproofDemo
import TintproofUI

@main
struct DemoApp: App {
  @Environment(\.themeStore) private var store: ThemeStore

  static func makeStore() -> ThemeStore { ThemeStore(appName: "demo", registry: .demo) }

  var body: some View { Demo(store: store) }
}
