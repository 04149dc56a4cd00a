import Dispatch
import Testing
import Tintproof

/// These tests find the most when run under the thread sanitizer.
struct StoreConcurrencyTests {
  @Test func readersSeeOnlyWholeThemesWhileOthersWrite() {
    let store = ThemeStore()
    let themes = Theme.builtIn
    DispatchQueue.concurrentPerform(iterations: 120) { index in
      let theme = themes[index % themes.count]
      switch index % 4 {
      case 0: store.preview(theme)
      case 1: #expect(throws: Never.self) { try store.selectTheme(id: theme.id) }
      case 2: store.setAppearance(index % 8 == 2 ? .dark : .light)
      default: #expect(themes.contains(store.theme))
      }
    }
  }

  @Test func copiesOfARegistryChangeApart() {
    let store = ThemeStore()
    DispatchQueue.concurrentPerform(iterations: 40) { index in
      var copy = store.registry
      #expect(throws: Never.self) { try copy.assign(themeID: "forest", toTenant: "t\(index)") }
      #expect(copy.tenants == ["t\(index)": "forest"])
    }
    #expect(store.registry.tenants.isEmpty)
  }
}
