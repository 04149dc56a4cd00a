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

  @Test(arguments: 0..<6 as Range<UInt64>)
  func soIsEveryPageInAnyBrandsTheme(seed: UInt64) throws {
    var random = SeededGenerator(seed: seed)
    let brand = Color(rgb: .random(in: 0...0xffffff, using: &random))
    let store = ThemeStore()
    try store.apply(BrandTheme(id: "brand", brand: brand).theme)
    store.setAppearance(seed < 4 ? .light : .dark)
    let options = ViewOptions(depth: seed.isMultiple(of: 2) ? .truecolor : .indexed)
    for page in CatalogPage.all {
      #expect(throws: Never.self, "\(page.id) for \(brand)") {
        try page.wholeFrame(width: 60, store: store, options: options).assertReadable()
      }
    }
  }
}
