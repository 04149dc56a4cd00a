import TestSupport
import Testing
import Tintproof

struct ContrastPreferenceTests {
  @Test(arguments: ThemeRegistry().ids)
  func everyThemeIsLifted(id: String) throws {
    let store = ThemeStore(environment: ["TINTPROOF_CONTRAST": "High"])
    try store.selectTheme(id: id)
    #expect(store.theme.id == id && store.theme.level == .aaa)
    #expect(ThemeValidator().validate(store.theme).errors == [])
    #expect(store.baseTheme == store.registry[id])
  }

  @Test func onlyThePersonOverridesTheVariable() {
    let store = ThemeStore(environment: ["TINTPROOF_CONTRAST": "high"])
    store.setContrast(.normal)
    #expect(store.theme.level == .aaa)
    store.setContrast(.normal, by: .person)
    #expect(store.theme == .standard)
  }

  @Test func theChoiceOutlastsTheRun() throws {
    let folder = try TemporaryFolder()
    let environment = ["XDG_CONFIG_HOME": folder.path]
    ThemeStore(appName: "notes", environment: environment).setContrast(.high)
    #expect(ThemeStore(appName: "notes", environment: environment).theme.level == .aaa)
    withExtendedLifetime(folder) {}
  }

  @Test func anUnknownValueGetsANotice() {
    let store = ThemeStore(environment: ["TINTPROOF_CONTRAST": "loud"])
    #expect(store.contrast == .normal && store.notices.count == 1)
  }
}
