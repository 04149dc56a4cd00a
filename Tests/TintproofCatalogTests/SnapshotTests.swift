import TestSupport
import Testing
import TintproofCatalog
import TintproofTesting
import TintproofUI

@MainActor
struct SnapshotTests {
  let snapshots = Snapshots(folder: Checkout.root + "/Snapshots")

  @Test func everyPage() throws {
    for page in CatalogPage.all {
      let frame = page.wholeFrame(width: 60, store: ThemeStore())
      #expect(throws: Never.self) { try snapshots.assert(frame, named: "pages/\(page.id)") }
    }
  }

  @Test(arguments: Theme.builtIn.map(\.id))
  func theOverviewAndColorsOfEachTheme(id: String) throws {
    let store = ThemeStore()
    try store.selectTheme(id: id)
    let frame = Catalog(store: store).rendered(size: Size(width: 80, height: 24), store: store)
    try snapshots.assert(frame, named: "themes/\(id)/overview")

    let theme = store.theme
    let colors = theme.light.roles.map { "\(theme.light[$0]) \(theme.dark[$0]) \($0)\n" }
    try snapshots.assert("light   dark\n" + colors.joined(), named: "themes/\(id)/colors")
  }

  @Test func noSnapshotIsUnused() throws {
    let themes = Theme.builtIn.flatMap { ["themes/\($0.id)/overview", "themes/\($0.id)/colors"] }
    try snapshots.assertNoOrphans(besides: CatalogPage.all.map { "pages/\($0.id)" } + themes)
  }
}

extension CatalogPage {
  /// The page alone, from top to bottom. The sidebar is left out, so that adding a page does not
  /// change the snapshots of the others.
  func wholeFrame(width: Int, store: ThemeStore, options: ViewOptions = ViewOptions()) -> Frame {
    let height = view.fittingHeight(width: width, store: store, options: options)
    return view.rendered(size: Size(width: width, height: height), store: store, options: options)
  }
}
