import TestSupport
import Testing
import TintproofTesting
import TintproofUI

@MainActor
struct CodeDrawingTests {
  func plain(_ text: String, width: Int = 30, height: Int = 8) -> TestScreen {
    TestScreen(
      CodeView(text).showsLineNumbers(false).interactive(false),
      size: Size(width: width, height: height)
    )
  }

  @Test func numbersAlignRightFromTheFirstNumber() {
    let screen = TestScreen(CodeView("a\n\nb").firstLineNumber(99).interactive(false))
    #expect(screen.codeRows == [" 99  a", "100", "101  b"])
    #expect(screen.controls.isEmpty)
  }

  @Test(arguments: ["a\nb\n", "\u{feff}a\nb", "a\r\nb\r\n"])
  func aFileIsTheSameHoweverItWasSaved(text: String) {
    let screen = TestScreen(CodeView(text))
    #expect(screen.codeRows == ["▹ 1  a", "  2  b"])
    screen.press("c")
    #expect(screen.clipboard == "a\nb")
  }

  @Test func tabsReachTheNextStop() {
    #expect(plain("\ta\nab\tc\n漢\td").codeRows == ["    a", "ab  c", "漢  d"])
  }

  @Test func controlAndDirectionCharactersShowAsSymbols() {
    let piled = "e" + String(repeating: "\u{301}", count: 1000)
    let screen = plain("a\u{1b}[2J\u{7}\u{9b}\rz\nif \u{202e}x\u{2066}\ne\u{301}\(piled)!")
    #expect(screen.codeRows == ["a␛[2J␇\u{fffd}␍z", "if \u{fffd}x\u{fffd}", "é\u{fffd}!"])
  }

  @Test func aLongLineWrapsAfterASpaceAndHangsBelowItsIndent() {
    #expect(
      plain("  push(build, to: region, share: 5)", width: 20).codeRows
        == ["  push(build, to:", "    region, share:", "    5)"])
    #expect(plain("漢字漢字漢", width: 7).codeRows == ["漢字漢", "  字漢"])
  }

  @Test func wrappingLosesNoCharacter() {
    var random = SeededGenerator(seed: 1)
    let pieces = ["a", "word", " ", ",", "\t", "漢", "e\u{301}", "👍🏽", "🇯🇵"]
    for _ in 0..<60 {
      let text = (0..<25).compactMap { _ in pieces.randomElement(using: &random) }.joined()
      let shown = plain(text, width: .random(in: 3...20, using: &random), height: 100).text
      #expect(shown.filter { !$0.isWhitespace } == text.filter { !$0.isWhitespace })
    }
  }

  @Test func scrollingSidewaysKeepsTheGutterAndMarksWhatIsCut() {
    let screen = CodeModel("abcdefghijklmnopqrstuvwxyz\nab").screen(width: 21) {
      CodeView($0).wrapsLines(false)
    }
    #expect(screen.codeRows == ["▹ 1  abcdefghijklmno…", "  2  ab"])
    screen.press(.right)
    #expect(screen.codeRows == ["▹ 1  …jklmnopqrstuvw…", "  2  …"])
    screen.press(.right)
    #expect(screen.codeRows[0] == "▹ 1  …lmnopqrstuvwxyz")
  }

  @Test func plainContentThatDoesNotFitSaysSo() {
    #expect(plain("a\nb\nc", width: 4, height: 2).codeRows == ["a", "b  …"])
  }

  @Test func aMarkedLineHasATintAndAnIcon() throws {
    let view = CodeView("a\nb\nc").firstLineNumber(7).markedLines(8...9)
      .markedLines(9...9, tone: .error).interactive(false)
    let screen = TestScreen(view)
    #expect(
      (0..<3).map { screen.roles(x: 20, y: $0)?.background }
        == [.background, Tone.warning.tint, Tone.error.tint])
    let ascii = TestScreen(view, options: ViewOptions(depth: .mono, glyphSet: .ascii))
    #expect(ascii.codeRows == ["7   a", "8 ! b", "9 x c"])
    try screen.assertReadable()
  }

  @Test func codeRunsFromTheLeftInARightToLeftLanguage() {
    let model = CodeModel("f(x)\ng[y]")
    let screen = model.screen(options: ViewOptions(locale: "ar"))
    screen.click(at: Point(x: 6, y: 1))
    #expect(screen.codeRows == ["  1  f(x)", "▸ 2  g[y]"])
  }

  @Test func spansOutOfOrderOrOutsideTheLineDoNoHarm() {
    struct Careless: Highlighter {
      var initialState: Int { 0 }

      func spans(in line: Substring, state: inout Int) -> [SyntaxSpan] {
        [-5..<1, 2..<3, 0..<2, 4..<Int.max].map { SyntaxSpan(.string, range: $0) }
      }
    }
    let screen = TestScreen(CodeView("a漢bc", highlighter: Careless()).interactive(false))
    #expect(screen.codeRows == ["1  a漢bc"])
    #expect(screen.roles(x: 7, y: 0)?.foreground == .syntaxString)
  }

  @Test func anotherLanguageRecoloursTheSameText() {
    let model = CodeModel("# note")
    let screen = model.screen { CodeView($0, language: model.selection == nil ? .c : .python) }
    #expect(screen.roles(x: 8, y: 0)?.foreground != .syntaxComment)
    model.selection = 1...1
    #expect(screen.roles(x: 8, y: 0)?.foreground == .syntaxComment)
  }

  @Test(arguments: 0..<4 as Range<UInt64>)
  func randomInputAndEditsAtAnySizeStayReadable(seed: UInt64) throws {
    var random = SeededGenerator(seed: seed)
    let texts = [
      "", "\n", "\u{feff}", "a\tb 漢字 a\r\n\u{1b}a", String(repeating: "a a,\n漢", count: 30),
    ]
    let keys: [Key] = [
      .up, .down, .shift(.down), .pageDown, .pageUp, .end, .home, .left, .right, .enter, .escape,
      .control("a"), "/", "a", "n", "N", "c",
    ]
    let actions: [Mouse.Action] = [.press, .drag, .release, .scrollUp, .scrollDown]
    let model = CodeModel("")
    let screen = model.screen { CodeView($0).wrapsLines(seed < 2).markedLines(2...3) }
    for _ in 0..<150 {
      let point = Point(
        x: .random(in: -1...24, using: &random), y: .random(in: -1...6, using: &random))
      switch Int.random(in: 0..<10, using: &random) {
      case 0: model.text = try #require(texts.randomElement(using: &random))
      case 1: screen.resize(to: Size(width: point.x, height: point.y))
      case 2: model.selection = [Int.min...Int.max, 2...2, 900...901].randomElement(using: &random)
      case 3:
        screen.send(.mouse(Mouse(try #require(actions.randomElement(using: &random)), at: point)))
      default: screen.press(try #require(keys.randomElement(using: &random)))
      }
      try screen.assertReadable()
    }
  }
}
