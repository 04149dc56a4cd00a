import TestSupport
import Testing
import TintproofCatalog
import TintproofTesting
import TintproofUI

@MainActor
struct ReadabilityTests {
  @Test(arguments: Theme.builtIn.map(\.id), [AppearancePreference.light, .dark])
  func everyCellOfEveryPageIsReadable(id: String, appearance: AppearancePreference) async throws {
    let store = ThemeStore()
    try store.selectTheme(id: id)
    store.setAppearance(appearance)
    for depth in [ColorDepth.truecolor, .indexed, .basic] {
      let options = ViewOptions(depth: depth)
      let shell = TestScreen(Catalog(store: store), store: store, options: options)
      try shell.assertReadable()
      shell.press("?")
      try shell.assertReadable()
      for page in CatalogPage.all {
        let frame = page.wholeFrame(width: 110, store: store, options: options)
        #expect(throws: Never.self, "\(page.id) at \(depth)") {
          try frame.assertReadable(level: store.theme.level)
        }
      }
      await Task.yield()
    }
  }
}
