import Dispatch
import Observation
import Synchronization
import Testing
import Tintproof

@Suite struct ThemeStoreTests {
  let settings: MemorySettings = MemorySettings()
  var registry: ThemeRegistry = ThemeRegistry()

  init() throws {
    try registry.assign(themeID: "sunset", toTenant: "acme")
  }

  private func start(_ environment: [String: String] = [:]) -> ThemeStore {
    ThemeStore(registry: registry, settings: settings, environment: environment)
  }

  private var faint: Theme {
    var theme = Theme.standard
    theme.id = "faint"
    theme.light[.text] = .white
    return theme
  }

  @Test func aRefusalChangesNothing() {
    let store = start()
    let report = #expect(throws: ValidationReport.self) { try store.apply(faint) }
    #expect(report?.errors.first?.foreground == .text)
    #expect(throws: ValidationReport.self) { try store.selectTheme(id: "faint") }
    #expect(throws: ValidationReport.self) { try store.selectTenant("globex") }
    #expect(store.theme == .standard && store.registry == registry && settings.load() == Settings())
  }

  @Test func choicesSurviveARestart() throws {
    try start().selectTenant("acme")
    #expect(start().theme.id == "sunset" && start().tenant == "acme")
    try start().selectTheme(id: "forest")
    start().setAppearance(.dark)
    #expect(start().theme.id == "forest" && start().appearance == .dark)
    try start().selectTenant(nil)
    #expect(start().theme.id == "standard")
  }

  @Test func theEnvironmentWinsUntilThePersonChooses() throws {
    let store = start(["TINTPROOF_THEME": "midnight", "TINTPROOF_APPEARANCE": "Dark"])
    try store.selectTenant("acme")
    store.setAppearance(.light)
    #expect(store.theme.id == "midnight" && store.appearance == .dark)
    #expect(settings.load() == Settings(tenant: "acme", appearance: .light))
    try store.selectTheme(id: "forest", by: .person)
    store.setAppearance(.system, by: .person)
    #expect(store.theme.id == "forest" && store.appearance == .system)
  }

  @Test func flagsAndPreviewsAreNotSaved() throws {
    let store = start(["TINTPROOF_THEME": "midnight"])
    try store.selectTheme(id: "forest", by: .commandLine)
    store.setAppearance(.dark, by: .commandLine)
    store.preview(faint)
    #expect(store.theme.id == "faint" && store.registry == registry)
    store.endPreview()
    #expect(store.theme.id == "forest" && settings.load() == Settings())
  }

  @Test func whatCannotBeUsedBecomesANotice() {
    settings.update { $0 = Settings(themeID: "gone", tenant: "globex") }
    let store = start(["TINTPROOF_THEME": "none", "TINTPROOF_APPEARANCE": "dusk"])
    #expect(store.theme == .standard && store.notices.count == 4)
    #expect(settings.load().themeID == "gone")
  }

  @Test func observersHearEachChangeUntilCancelled() throws {
    let store = start()
    let heard = Mutex<[String]>([])
    let observation = store.observe { heard.withLock { $0.append(store.theme.id) } }
    try store.selectTheme(id: "forest")
    try store.selectTheme(id: "forest")
    observation.cancel()
    try store.selectTheme(id: "sunset")
    #expect(heard.withLock { $0 } == ["forest"])
  }

  @Test func observationFollowsOnlyWhatWasRead() throws {
    let store = start()
    let heard = Mutex<[String]>([])
    _ = withObservationTracking {
      store.theme
    } onChange: {
      heard.withLock { $0.append(store.theme.id) }
    }
    store.setAppearance(.dark)
    try store.selectTheme(id: "forest")
    #expect(heard.withLock { $0 } == ["forest"])
  }

  @Test func theLastChoiceFromManyThreadsIsTheOneSaved() {
    let store = start()
    let ids = registry.ids
    DispatchQueue.concurrentPerform(iterations: 200) { index in
      #expect(throws: Never.self) { try store.selectTheme(id: ids[index % ids.count]) }
    }
    #expect(store.theme.id == settings.load().themeID)
  }
}
