import TestSupport
import Testing
import TintproofCatalog
import TintproofTesting
import TintproofUI

@MainActor
struct CatalogTests {
  let store = ThemeStore()

  func open(_ page: String = "overview", size: Size = Size(width: 80, height: 24)) -> TestScreen {
    TestScreen(Catalog(store: store, page: page), size: size, store: store)
  }

  @Test func keysChangeThemeAppearanceDepthAndVision() {
    let screen = open()
    #expect(screen.frame.lines[0].contains("Standard · light · 24-bit"))
    screen.press("t", "a")
    #expect(screen.frame.style(at: .zero)?.background == .rgb(Theme.forest.dark[.surface]))
    screen.press("T", "T", "d", "v")
    #expect(screen.frame.lines[0].contains("High Contrast · dark · 256 colours · protan"))
    screen.press("q")
    #expect(screen.hasQuit)
  }

  @Test func cyclingComesBackToAThemeFromAFile() {
    var theme = Theme.standard
    theme.id = "acme"
    theme.name = "Acme"
    theme.light[.textMuted] = "#dddddd"
    store.preview(theme)
    let screen = open()
    #expect(screen.frame.lines[0].contains("✗"))
    for _ in 0...Theme.builtIn.count { screen.press("t") }
    #expect(store.theme == theme)
  }

  @Test func searchFiltersAndOpensAPage() {
    let screen = open()
    screen.press("/")
    screen.type("togg")
    #expect(screen.text.contains("Components › Toggle") && !screen.text.contains("Checkbox"))
    screen.press(.enter)
    #expect(screen.focused?.identifier == "pages" && screen.text.contains("/ Search"))
    screen.press("/")
    screen.type("qqq")
    #expect(screen.text.contains("No page matches") && !screen.hasQuit)
  }

  @Test func tabEntersThePageAndEscapeLeavesIt() throws {
    let screen = open("components/toggle")
    screen.press(.tab, .space)
    #expect(try screen.control("Auto-deploy").value == "off")
    screen.press(.escape, "k")
    #expect(!screen.frame.lines[0].contains("Toggle"))
  }

  @Test func aTinyWindowAsksForRoomAndKeepsItsPlace() {
    let screen = open("components/card")
    screen.resize(to: Size(width: 40, height: 8))
    #expect(screen.text.contains("40×8 now, 56×12 needed") && screen.text.contains("q quit"))
    screen.resize(to: Size(width: 80, height: 24))
    #expect(screen.text.contains("Components › Card"))
  }

  @Test func theFirstScreenIsStill() {
    #expect(!open(size: Size(width: 200, height: 60)).isAnimating)
  }
}
