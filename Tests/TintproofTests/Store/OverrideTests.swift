import Testing
import Tintproof
import TintproofSystem

struct OverrideTests {
  let environment = ProcessEnvironment([
    "TINTPROOF_THEME": "forest", "TINTPROOF_APPEARANCE": "dark",
  ])

  @Test func aPlainStoreAppliesOverridesOnceItIsShown() throws {
    let store = ThemeStore()
    try store.selectTheme(id: "sunset")
    store.applyOverrides(from: environment)
    #expect(store.theme.id == "forest" && store.appearance == .dark)
  }

  @Test func aLaterChoiceOfThePersonStands() throws {
    let store = ThemeStore()
    try store.selectTheme(id: "sunset", by: .commandLine)
    store.applyOverrides(from: environment)
    #expect(store.theme.id == "sunset" && store.appearance == .dark)
  }
}
