import Testing
import Tintproof

@MainActor
struct BackgroundSavingTests {
  @Test func everyChoiceIsSavedInOrderByTheEnd() async throws {
    let settings = MemorySettings()
    let store = ThemeStore(settings: settings)
    try await store.savingInBackground {
      for id in ["forest", "sunset", "midnight"] { try store.selectTheme(id: id) }
      store.setAppearance(.dark)
    }
    #expect(settings.load() == Settings(themeID: "midnight", appearance: .dark))
  }

  @Test func aChoiceIsSavedWhileTheAppStillRuns() async throws {
    let settings = MemorySettings()
    let store = ThemeStore(settings: settings)
    try await store.savingInBackground {
      try store.selectTheme(id: "forest")
      for _ in 0..<6_000 where settings.load().themeID == nil {
        try await Task.sleep(for: .milliseconds(20))
      }
      #expect(settings.load().themeID == "forest")
    }
  }
}
