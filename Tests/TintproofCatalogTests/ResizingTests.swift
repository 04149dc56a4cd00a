import Testing
import TintproofCatalog
import TintproofTesting
import TintproofUI

/// A layout that changes with the width must keep what the person has typed and selected.
@MainActor
struct ResizingTests {
  static let narrow: Size = Size(width: 80, height: 30)
  static let wide: Size = Size(width: 160, height: 30)

  let store: ThemeStore = ThemeStore()

  @Test func theOverviewKeepsItsValuesInBothLayouts() throws {
    let screen = TestScreen(Catalog(store: store), size: Self.wide, store: store)
    try screen.focus("Note")
    screen.type("Faster\t \t ")
    try screen.focus("services")
    screen.press(.end)
    screen.resize(to: Self.narrow)
    #expect(try screen.control("Canary").value == "off" && screen.text.contains("webhooks"))
    screen.resize(to: Self.wide)
    #expect(try screen.control("Note").value == "Faster")
    #expect(try screen.control("Canary first").value == "off")
    #expect(try screen.control("services").value.contains("webhooks"))
  }

  @Test func theSidebarKeepsItsScrollOffsetWhileAComparisonTakesItsRoom() {
    let screen = TestScreen(Catalog(store: store), size: Self.wide, store: store)
    screen.press(.end, .up, .up, .up, .up, .up, .up, "b")
    func sidebarRows() -> [String] {
      screen.frame.lines.dropFirst().dropLast().map { String($0.prefix(19).filter(\.isLetter)) }
    }
    let before = sidebarRows()
    screen.resize(to: Self.narrow)
    #expect(!screen.text.contains("/ Search"))
    screen.resize(to: Self.wide)
    #expect(sidebarRows() == before)
  }

  @Test func everyPageKeepsWhatWasTypedAndSelected() {
    for page in CatalogPage.all {
      let screen = TestScreen(page.view, size: Size(width: 160, height: 100), store: store)
      for _ in 0..<4 { screen.press(.tab, .down, "7") }
      let before = screen.controls.map(\.value)
      screen.resize(to: Size(width: 50, height: 100))
      screen.resize(to: Size(width: 160, height: 100))
      #expect(screen.controls.map(\.value) == before, "\(page.id)")
    }
  }
}
