import Testing
@_spi(Package) import TintproofCatalog
import TintproofTesting
import TintproofUI

/// The pickers, the comparisons, the inspector and the command palette.
@MainActor
struct ExploringTests {
  let settings = MemorySettings()
  let store: ThemeStore

  init() throws {
    var registry = ThemeRegistry()
    try registry.assign(themeID: "sunset", toTenant: "acme")
    try registry.assign(themeID: "midnight", toTenant: "globex")
    store = ThemeStore(registry: registry, settings: settings)
  }

  func open(addOn: CatalogAddOn = CatalogAddOn()) -> TestScreen {
    TestScreen(Catalog(store: store, addOn: addOn), store: store)
  }

  @Test func theThemePickerPreviewsAndSavesOnlyAChoice() {
    let screen = open()
    screen.press("p", .down)
    #expect(store.theme.id == "forest" && settings.load().themeID == nil)
    screen.press(.escape)
    #expect(store.theme.id == "standard" && screen.focused?.identifier == "pages")
    screen.press("p", .down, .down, .enter)
    #expect(store.theme.id == "sunset" && settings.load().themeID == "sunset")
  }

  @Test func theTenantSwitcherNamesTheTenant() {
    let screen = open()
    screen.press("P", .down, .enter)
    #expect(store.tenant == "globex" && screen.frame.lines[0].contains("Midnight · globex"))
  }

  @Test func aTenantNamedAsItsThemeIsNamedOnce() throws {
    var registry = ThemeRegistry()
    try registry.assign(themeID: "forest", toTenant: "forest")
    let store = ThemeStore(registry: registry)
    try store.selectTenant("forest")
    #expect(
      TestScreen(Catalog(store: store), store: store).frame.lines[0].contains("Forest · light"))
  }

  @Test func sideBySideShowsModesDepthsAndThemes() throws {
    let screen = open()
    func ground(_ x: Int, _ y: Int) -> CellColor? {
      screen.frame.style(at: Point(x: x, y: y))?.background
    }
    screen.press("b")
    #expect(ground(0, 2) == .rgb(Theme.standard.light[.background]))
    #expect(ground(40, 2) == .rgb(Theme.standard.dark[.background]))
    screen.press("b")
    #expect(["24-bit", "256 colours", "16 colours", "mono"].allSatisfy(screen.text.contains))
    #expect(ground(40, 20) == .terminalDefault)
    try screen.assertReadable()
    screen.press("B", .down, .enter)
    #expect(ground(40, 2) == .rgb(Theme.sunset.light[.background]) && store.theme.id == "standard")
    screen.press(.escape)
    #expect(screen.text.contains("/ Search"))
  }

  @Test func theInspectorReadsACellAndGoesToItsRole() {
    var addOn = CatalogAddOn()
    var edited = [String]()
    addOn.editRole = { edited.append("\($1.rawValue).\($0)") }
    let screen = open(addOn: addOn)
    screen.press("i")
    screen.click(at: Point(x: 1, y: 0))
    let colors = Theme.standard.light
    let ratio = ContrastRatio(colors[.primaryText].contrast(with: colors[.surface]))
    #expect(["primaryText", "\(colors[.surface])", "\(ratio)"].allSatisfy(screen.text.contains))
    screen.press("g", "b", "i")
    screen.click(at: Point(x: 40, y: 2))
    screen.press("g")
    #expect(edited == ["light.surface", "dark.background"])
  }

  @Test func theInspectorMeasuresAnotherProgramsText() throws {
    let screen = TestScreen(Catalog(store: store, page: "components/ansi-text"), store: store)
    screen.press("i")
    let lines = screen.frame.lines
    let y = try #require(lines.firstIndex { $0.contains("PASS") })
    let x = lines[y].split(separator: "PASS")[0].count
    screen.click(at: Point(x: x, y: y))
    #expect(screen.text.contains("needs 4.50:1") && !screen.text.contains("Swatch"))
  }

  @Test func thePaletteReachesPagesThemesAndActions() {
    let screen = open()
    for command in ["sparkline", "forest", "increase contrast"] {
      screen.press(":")
      screen.type(command + "\n")
    }
    #expect(screen.frame.lines[0].contains("Sparkline") && store.theme.id == "forest")
    #expect(store.theme.level == .aaa)
    screen.press("t")
    #expect(store.theme.id == "sunset")
  }

  @Test func aHintAndTheHeaderAnswerTheMouse() throws {
    let screen = open()
    let hints = screen.frame.lines[23]
    screen.click(
      at: Point(
        x: hints.distance(
          from: hints.startIndex, to: try #require(hints.firstRange(of: "theme")).lowerBound), y: 23
      ))
    #expect(store.theme.id == "forest")
    screen.click(at: Point(x: 78, y: 0))
    #expect(screen.text.contains("Next theme"))
  }

  @Test func theControlsStayReadableUnderAnUnreadableTheme() throws {
    var theme = Theme.forest
    theme.light[.text] = theme.light[.surface]
    store.preview(theme)
    let blank = CatalogPage("app/blank", title: "Blank") { EmptyView() }
    let screen = TestScreen(Catalog(store: store, pages: [blank]), store: store)
    #expect(screen.frame.lines[0].contains("App › Blank"))
    try screen.assertReadable()
    screen.press("?")
    try screen.assertReadable()
  }
}
