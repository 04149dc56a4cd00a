import TestSupport
import Testing
import TintproofStudio
import TintproofTesting
import TintproofUI

/// The editor and the inspector on tints, diffs, code, charts and ANSI colours.
@MainActor
struct ContentEditingTests {
  let home: TestHome
  let store: ThemeStore = ThemeStore()
  let workspace: Workspace
  let screen: TestScreen

  init() throws {
    home = try TestHome([
      "acme.json": """
      {
        "tones": ["staging"], "palette": { "ink": "#101010" },
        "light": { "staging": "#7048e8" }, "dark": { "staging": "#b197fc" }
      }
      """
    ])
    workspace = try home.open(store: store)
    screen = TestScreen(Studio(store: store, workspace: workspace), store: store)
    screen.press("e")
  }

  /// The cells of the page, which is to the left of the editor.
  var pageCells: [(point: Point, style: CellStyle)] {
    let frame = screen.frame
    return (1..<23).flatMap { y in (0..<42).map { Point(x: $0, y: y) } }
      .compactMap { point in frame.style(at: point).map { (point, $0) } }
  }

  /// The lightness range, in percent, that the bracket under the first slider marks.
  func markedLightness() throws -> ClosedRange<Int> {
    let line = try screen.control("L").frame
    let marks = (0..<line.width).filter {
      screen.frame.character(at: Point(x: line.origin.x + $0, y: line.origin.y + 1)) != " "
    }
    // The value and its focus marks take the last seven cells.
    let last = line.width - 8
    return try #require(marks.first) * 100 / last...#require(marks.last) * 100 / last
  }

  @Test(arguments: [
    (ColorRole.warningTint, "#fff0c0"), (Tone("staging").tint, "#f0e8ff"),
    (.diffRemovedStrong, "#ffd0d0"), (.syntaxNumber, "#601060"), (.chart8, "#205080"),
  ])
  func aRoleIsDrawnAsItIsTypedAndCanBeResetAndUndone(role: ColorRole, text: String) throws {
    let color = try Color(css: text)
    let before = store.theme.light[role]
    try screen.selectToken(role.name)
    screen.type("\n" + text + "\n")
    #expect(store.theme.light.origin(of: role) == .written)
    #expect(
      pageCells.contains { _, style in
        style.pair?.foreground == role && style.foreground == .rgb(color)
          || style.pair?.background == role && style.background == .rgb(color)
      })
    screen.press("r")
    #expect(store.theme.light[role] == before && store.theme.light.origin(of: role) != .written)
    screen.press("u")
    #expect(store.theme.light[role] == color)
  }

  @Test func thePageComesBackWhenTheSelectionLeavesTheGroup() throws {
    try screen.selectToken("chart8")
    #expect(screen.frame.lines[0].contains("Charts"))
    screen.press(.home)
    #expect(screen.frame.lines[0].contains("Overview"))
    screen.press(.end, "e")
    #expect(screen.frame.lines[0].contains("Overview"))
  }

  /// On near-white surfaces, a grey reaches 4.5:1 up to about 54% lightness, and 3:1 up to 64%.
  /// Near-black text reaches 4.5:1 on a grey from about 62%.
  @Test func eachKindOfRoleHasItsOwnPassingRange() throws {
    var ranges: [ClosedRange<Int>] = []
    for name in ["chart8", "syntaxOperator", "diffAdded"] {
      try screen.selectToken(name)
      screen.type("\n#555555\n")
      ranges.append(try markedLightness())
    }
    #expect(ranges[0].lowerBound == 0 && (59...67).contains(ranges[0].upperBound))
    #expect(ranges[1].lowerBound == 0 && (49...57).contains(ranges[1].upperBound))
    #expect((59...68).contains(ranges[2].lowerBound) && ranges[2].upperBound == 100)
  }

  @Test func aGroundSaysWhetherItShowsAndWhatItAdjusts() throws {
    try screen.selectToken("diffAdded")
    screen.type("\n\(store.theme.light[.background])\n")
    #expect(screen.text.contains("0.000 from background: too faint"))
    screen.type("\n#404040\n")
    #expect(screen.text.contains("Adjusts text and") && !screen.text.contains("too faint"))
    #expect(workspace.findings.allSatisfy { $0.severity != .error })
  }

  @Test func aFaintSyntaxRoleIsListedAndTakesItsSuggestion() throws {
    try screen.selectToken("syntaxString")
    screen.type("\n#cccccc\n")
    screen.press(.home)
    screen.type(":list the problems\n")
    #expect(screen.text.contains("syntaxString on"))
    screen.press(.enter)
    #expect(try screen.control("tokens").value == "syntaxString")
    #expect(screen.frame.lines[0].contains("Syntax") && screen.text.contains("3 errors"))
    screen.press("s")
    #expect(screen.frame.lines[0].contains("✓ AA"))
  }

  @Test func theInspectorSaysWhenAnInkIsAdjustedAndGoesToItsRole() throws {
    try screen.selectToken("diffAdded")
    screen.type("\n#404040\n")
    let pair = ColorPair(Ink.syntaxKeyword, on: .surface(.diffAdded))
    let cell = try #require(pageCells.first { $0.style.pair == pair })
    let colors = store.theme.light
    screen.press("i")
    screen.click(at: cell.point)
    #expect(screen.text.contains("\(colors.colors(of: pair).foreground)"))
    #expect(screen.text.contains("adjusted from \(colors[.syntaxKeyword])"))
    screen.click(at: Point(x: 1, y: 0))
    #expect(!screen.text.contains("adjusted from"))
    screen.click(at: cell.point)
    screen.press(.enter)
    #expect(try screen.control("tokens").value == "syntaxKeyword")
    #expect(screen.frame.lines[0].contains("Diff"))
  }

  @Test func thePaletteOfCommandsFindsARole() throws {
    screen.type(":diffRemovedStrong\n")
    #expect(try screen.control("tokens").value == "diffRemovedStrong")
    #expect(screen.frame.lines[0].contains("Diff"))
  }

  @Test func noToastCoversTheInspector() {
    screen.press(.control("s"))
    #expect(screen.text.contains("Saved"))
    screen.press("i")
    #expect(!screen.text.contains("Saved") && screen.text.contains("Ground"))
  }

  @Test func theANSIPageFitsBesideTheEditor() throws {
    screen.type(":edit the palette\n")
    try screen.selectToken("bright red")
    let page = screen.frame.lines.map { $0.prefix(42) }
    #expect(page.contains { $0.contains("13") && $0.contains("magenta") && $0.contains(":1") })
    #expect(page.contains { $0.contains("15") && $0.contains("▕") })
  }

  @Test func editingADerivedANSIColorWritesAllSixteen() throws {
    var expected = store.theme.ansiPalette(for: .light)
    screen.type(":edit the palette\n")
    try screen.selectToken("bright red")
    #expect(screen.text.contains("ansi.light.9") && screen.frame.lines[0].contains("ANSI"))
    screen.type("\n#aa0000\n")
    expected[9] = "#aa0000"
    #expect(store.theme.ansi.light == expected && store.theme.ansi.dark == nil)
    #expect(pageCells.contains { $0.style.background == .rgb("#aa0000") })
    screen.press("r")
    #expect(store.theme.ansi.light == nil)
  }

  @Test func anEditLeavesTheOtherANSIColorsAsTheyWereWritten() throws {
    screen.type(":edit the palette\n")
    try screen.selectToken("black")
    screen.type("\n{ink}\nj\n")
    screen.press(.backspace)
    screen.type("maroon\nk\n")
    #expect(try screen.control("value").value == "{ink}")
    #expect(store.theme.ansi.light?.prefix(2) == ["#101010", "#800000"])
  }
}

extension TestScreen {
  /// Pages up through the editor's open list, and clicks the row with a title.
  func selectToken(_ title: String) throws {
    func row() throws -> Int? {
      let list = try control("tokens").frame
      let lines = frame.lines
      return (list.origin.y..<list.maxY).first {
        lines[$0].suffix(list.width).contains("  \(title)  ")
      }
    }
    press(.end)
    for _ in 0..<12 where try row() == nil { press(.pageUp) }
    click(at: Point(x: try control("tokens").frame.origin.x + 6, y: try #require(try row())))
    // A click on the row that is already selected opens its text field.
    if focused?.identifier != "tokens" { press(.escape) }
  }
}
