import TestSupport
import Testing
import TintproofJSON
import TintproofStudio
import TintproofTesting
import TintproofUI

/// Making a theme from a brand, and editing the brand.
@MainActor
struct BrandTests {
  let home: TestHome
  let store: ThemeStore = ThemeStore()

  init() throws {
    home = try TestHome([
      "acme.json": ##"{ "palette": { "blue": "#0058A3" }, "brand": "{blue}" }"##,
      "child.json": #"{ "extends": "acme" }"#,
    ])
  }

  func open(_ workspace: Workspace) -> TestScreen {
    TestScreen(Studio(store: store, workspace: workspace), store: store)
  }

  func fills(of role: ColorRole, on screen: TestScreen) -> Set<Color> {
    let frame = screen.frame
    let styles = (0..<24).flatMap { y in (0..<80).compactMap { frame.style(at: Point(x: $0, y: y)) }
    }
    return Set(styles.filter { $0.pair?.background == role }.compactMap(\.background.known))
  }

  @Test func theFormPreviewsBothModesAndWritesOnlyTheBrand() throws {
    let workspace = home.start(store: store)
    let screen = open(workspace)
    screen.type("n#0058A3\tacme-labs\t#FFDB00\tg")
    let brand = Brand(primary: "#0058A3", accent: "#FFDB00", neutrals: .gray)
    let expected = BrandTheme(id: "acme", brand: brand).theme
    for role in [ColorRole.primary, .accent, .background] {
      #expect(
        fills(of: role, on: screen).isSuperset(of: [expected.light[role], expected.dark[role]]))
    }
    try screen.click("Create")
    #expect(
      workspace.written(at: ["brand"]) == [
        "primary": "#0058a3", "accent": "#ffdb00", "neutrals": "gray",
      ])
    #expect(workspace.written(at: ["light"]) == nil && workspace.written(at: ["dark"]) == nil)
    #expect(store.theme.name == "Acme Labs" && store.theme.dark == expected.dark)
    #expect(try screen.control("tokens").value == "brand.primary")
  }

  @Test func theEditorOpensOnTheBrand() throws {
    let screen = open(try home.open(store: store))
    screen.press("e")
    #expect(try screen.control("tokens").value == "brand.primary")
  }

  @Test func oneColorIsEnough() {
    let workspace = home.start(store: store)
    open(workspace).type("nD9480F\n")
    #expect(workspace.written(at: ["brand"]) == "#d9480f")
  }

  @Test func aMistypedAccentKeepsThePreviewAndMakesNoTheme() {
    let workspace = home.start(store: store)
    let screen = open(workspace)
    screen.type("n#E50914\t\tyelow\n")
    #expect(workspace.theme == nil && fills(of: .primary, on: screen).contains("#e50914"))
  }

  @Test func eachPartIsEditedAndResetAndTheOthersStayAsWritten() throws {
    let workspace = try home.open(store: store)
    let screen = open(workspace)
    screen.press("e", .home, .down)
    screen.type("\n#FFDB00\nj\n")
    screen.press(.right, .escape)
    #expect(
      workspace.written(at: ["brand"]) == [
        "primary": "{blue}", "accent": "#FFDB00", "neutrals": "gray",
      ])
    #expect(store.theme.dark[.accent] == "#ffdb00" && store.theme.dark[.text].oklch.chroma < 0.001)
    screen.type("rkr")
    #expect(workspace.written(at: ["brand"]) == ["primary": "{blue}"])
  }

  @Test func commentsInsideTheBrandAndTheANSIColorsStay() throws {
    let colors = (0..<16).map { "\"#808080\", // slot \($0)\n" }.joined()
    let file = """
      { "brand": {
          "primary": "#0058A3", // ours
          "accent": "#FFDB00"
        }, "ansi": { "light": [\(colors)] } }
      """
    let home = try TestHome(["acme.json": file])
    let workspace = try home.open(store: store)
    let screen = open(workspace)
    screen.press("e", .home, .down)
    screen.type("r:edit the palette\n")
    try screen.selectToken("black")
    screen.type("\n#101010\n")
    screen.press(.control("s"))
    let saved = String(
      decoding: try ThemeDocument(contentsOfFile: home.path("acme.json")).bytes, as: UTF8.self)
    #expect(saved.contains("// ours") && !saved.contains("accent"))
    #expect(saved.contains("\"#101010\", // slot 0") && saved.contains("// slot 15"))
  }

  /// The loader only warns of a faulty `brand`, and ignores it.
  @Test(arguments: ["#12345", "{bleu}", " "])
  func aMistypedBrandIsNeverKept(text: String) throws {
    let workspace = try home.open(store: store)
    let screen = open(workspace)
    screen.press("e", .home, .enter)
    screen.type(text + "\t")
    #expect(!workspace.isDirty && store.theme.light[.primary] == "#0058a3")
  }

  @Test func anInheritedBrandIsChangedInTheChildForBothModes() throws {
    let screen = open(try home.open("child.json", store: store))
    screen.press("e", .home, .enter)
    screen.type("#E50914\n")
    #expect(store.theme.light[.primary] == "#e50914" && store.theme.dark[.primary] == "#e50914")
    screen.press("r")
    #expect(store.theme.light[.primary] == "#0058a3")
  }
}
