import TestSupport
import Testing
import Tintproof

struct AppThemeTests {
  private var brand: Theme {
    var theme = Theme.standard
    theme.id = "acme"
    theme.light[.primary] = "#D9480F"
    return theme
  }

  @Test func anAppStartsInItsOwnThemeUnlessThePersonHasAnother() throws {
    let home = try TemporaryFolder()
    let store = ThemeStore(appName: "notes", theme: brand, environment: ["HOME": home.path])
    #expect(store.theme == brand)
    #expect(store.notices.isEmpty)
    let environment = ["HOME": home.path, "TINTPROOF_THEME": "forest"]
    #expect(ThemeStore(appName: "notes", theme: brand, environment: environment).theme == .forest)
  }

  @Test func anUnreadableThemeIsLeftOutWithANotice() throws {
    let home = try TemporaryFolder()
    var theme = brand
    theme.light[.onPrimary] = "#FFFFFF"
    let store = ThemeStore(appName: "notes", theme: theme, environment: ["HOME": home.path])
    #expect(store.theme == .standard)
    #expect(store.notices.count == 1)
    #expect(store.notices.first?.contains("onPrimary on primary is 4.29:1") == true)
  }
}
