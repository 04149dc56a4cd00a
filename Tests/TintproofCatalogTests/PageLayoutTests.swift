import Testing
import TintproofCatalog
import TintproofTesting
import TintproofUI

@MainActor
struct PageLayoutTests {
  @Test func everySummaryIsOneLineOfAnEightyColumnWindow() {
    for page in CatalogPage.all {
      let screen = TestScreen(Catalog(store: ThemeStore(), pages: [page], page: page.id))
      #expect(page.summary.isEmpty || screen.text.contains(page.summary), "\(page.id)")
    }
  }

  @Test(arguments: Theme.builtIn.map(\.id))
  func aWindowOf120ColumnsHasTwoColumnsOfExamples(id: String) throws {
    let store = ThemeStore()
    try store.selectTheme(id: id)
    let catalog = Catalog(store: store, page: "components/button")
    let lines = catalog.rendered(size: Size(width: 120, height: 20), store: store).lines
    let letters = lines.map { $0.lowercased().filter(\.isLetter) }
    #expect(letters.contains { $0.hasSuffix("tryitvariants") })
  }

  @Test(arguments: [(40, false), (80, true)])
  func theSyntaxTableKeepsItsRolesNames(width: Int, showsOrigin: Bool) throws {
    let page = try #require(CatalogPage.all.first { $0.id == "tokens/syntax" })
    let text = TestScreen(page.view, size: Size(width: width, height: 120)).text
    #expect(text.contains("syntaxOperator"))
    #expect(text.contains("origin") == showsOrigin)
  }

  @Test func bracketsStepThroughTheSidebarsGroups() {
    let screen = TestScreen(Catalog(store: ThemeStore(), page: "components/icon"))
    screen.press("]")
    #expect(screen.text.contains("Components › Checkbox") && screen.text.contains("FIELDS"))
    screen.press("[", "[")
    #expect(screen.text.contains("Tokens › Colors"))
  }

  @Test func anExampleGoesUnderTheShortestColumnAndStaysThere() throws {
    let page = CatalogPage(
      "app/plans", title: "Plans", summary: "",
      examples: [
        Example("Tall") { Button("First") {}.frame(height: 6) }, Example("Short") { Growing() },
        Example("Last") { Button("Third") {} },
      ])
    let screen = TestScreen(page.view, size: Size(width: 120, height: 40))
    let second = try screen.control("Grow").frame
    let third = try screen.control("Third").frame
    #expect(third.x == second.x && third.x > 52 && third.y < 8)
    try screen.click("Grow")
    #expect(try screen.control("Third").frame.origin == Point(x: third.x, y: third.y + 11))
  }

  @Test(arguments: Theme.builtIn.map(\.id))
  func theOverviewGivesSpareRowsToAChart(id: String) throws {
    let store = ThemeStore()
    try store.selectTheme(id: id)
    for (width, height, hasChart) in [(80, 24, false), (140, 40, true)] {
      let size = Size(width: width, height: height)
      let text = TestScreen(Catalog(store: store), size: size, store: store).text
      #expect(text.contains("Requests by minute") == hasChart && text.contains("warning"))
    }
  }

  @Test(arguments: ["spacing", "radius", "border", "elevation", "motion", "components"])
  func whatATokenPageCopiesIsPartOfAThemeFile(group: String) throws {
    let store = ThemeStore()
    try store.selectTheme(id: "midnight")
    let page = try #require(CatalogPage.all.first { $0.id == "tokens/\(group)" })
    let screen = TestScreen(try #require(page.examples.last), store: store)
    screen.press("c")
    let copied = try #require(screen.clipboard)
    let theme = try Theme(json: #"{"version": 1, "extends": "sunset", \#(copied)}"#)
    let names = copied.split(separator: "\n").dropFirst().dropLast().map {
      $0.split(separator: "\"")[1]
    }
    #expect(names.count >= 2)
    for path in names.map({ "\(group).\($0)" }) {
      #expect(try theme.value(at: path).description == store.theme.value(at: path).description)
    }
  }

  @Test(arguments: [
    ("colors", "surfaceRaised"), ("syntax", "syntaxOperator"), ("diff", "diffRemovedStrong"),
    ("charts", "chart1"), ("ansi", "magenta"),
  ])
  func aValueFollowsTheLongestName(id: String, name: String) throws {
    let page = try #require(CatalogPage.all.first { $0.id == "tokens/\(id)" })
    #expect(TestScreen(page.view, size: Size(width: 80, height: 120)).text.contains("\(name)  #"))
  }

  @Test func aScreensPageHasTheNameOfItsTab() throws {
    for page in CatalogPage.all where page.id.hasPrefix("screens/") {
      let frame = page.view.rendered(size: Size(width: 120, height: 30))
      #expect(frame.lines.prefix(2).contains { $0.contains(page.title) }, "\(page.id)")
    }
  }
}

private struct Growing: View {
  @State private var height = 1

  var body: some View { Button("Grow") { height = 12 }.frame(height: .cells(height)) }
}
