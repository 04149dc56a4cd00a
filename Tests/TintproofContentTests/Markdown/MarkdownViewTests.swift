import Testing
import TintproofTesting
import TintproofUI

@MainActor
struct MarkdownViewTests {
  private func lines(_ text: String, width: Int = 30, options: ViewOptions = ViewOptions())
    -> [String]
  {
    Markdown(text).wholeFrame(width: width, options: options).trimmedLines
  }

  @Test func headingsDifferWithoutColor() {
    let shown = lines("# One\n## Two\n### Three `x`\ntext", width: 12, options: .init(depth: .mono))
    #expect(shown == ["One", "━━━─────────", "", "Two ────────", "", "THREE `x`", "text"])
  }

  @Test func proseWrapsAtSpacesAndBreaksOnlyLongWords() {
    #expect(lines("one **tw**o three\nfour", width: 9) == ["one two", "three", "four"])
    #expect(lines("a abcdefgh  \nb", width: 5) == ["a", "abcde", "fgh", "b"])
  }

  @Test func wideTextWrapsBetweenCharactersButNotBeforeAFullStop() {
    #expect(lines("今日は晴れ。明日", width: 10) == ["今日は晴", "れ。明日"])
    #expect(lines("👩‍💻👩‍💻👩‍💻", width: 5) == ["👩‍💻👩‍💻", "👩‍💻"])
  }

  @Test func markersHangAndNumbersAlignRight() {
    #expect(
      lines("99. first of the two\n100. last\n     - inner", width: 19) == [
        " 99. first of the", "     two", "100. last", "       ◦ inner",
      ])
  }

  @Test func tasksHaveBoxesInBothGlyphSets() {
    let text = "- [x] done\n- [ ] open"
    #expect(lines(text) == ["  ✓ done", "  □ open"])
    #expect(lines(text, options: ViewOptions(glyphSet: .ascii)) == ["[x] done", "[ ] open"])
  }

  @Test func aQuoteHasABarOnEveryRow() {
    #expect(lines("> one\n>\n> > two") == ["▎ one", "▎", "▎ ▎ two"])
  }

  @Test func anAlertIsNamedInTheLanguageAndTinted() {
    let text = "> [!warning]\n> Hot"
    let frame = Markdown(text).wholeFrame(width: 20)
    #expect(frame.trimmedLines == ["▎ ▲ Warning", "▎ Hot"])
    #expect(frame.style(at: Point(x: 19, y: 1))?.pair?.background == Surface.tint(.warning).role)
    #expect(lines(text, options: ViewOptions(locale: "de"))[0] == "▎ ▲ Warnung")
    #expect(lines("> [!WARNING] Hot") == ["▎ [!WARNING] Hot"])
  }

  @Test func codeIsHighlightedOnASurfaceAboveItsGround() {
    let code = Markdown("```swift\nlet x\n```")
    let place = Point(x: 2, y: 1)
    #expect(
      code.wholeFrame(width: 20).style(at: place)?.pair
        == ColorPair(.syntaxKeyword, on: .surface(.surface)))
    #expect(
      code.background(.surface).wholeFrame(width: 20).style(at: place)?.pair
        == ColorPair(.syntaxKeyword, on: .surface(.raised)))
  }

  @Test func codeWrapsInAnOutlineWithoutColor() {
    #expect(
      lines("```\nswift build -c release\n```", width: 18, options: ViewOptions(depth: .mono)) == [
        "╭────────────────╮", "│ swift build    │", "│   -c release   │", "╰────────────────╯",
      ])
  }

  @Test func aTableAlignsThenWrapsThenBecomesRecords() {
    let table = "Plan|Seats|Notes\n-|-:|-\nTeam|5|Billed once a year\nSolo|1|Free"
    #expect(
      lines(table, width: 40) == [
        "Plan   Seats   Notes", String(repeating: "─", count: 33),
        "Team       5   Billed once a year", "Solo       1   Free",
      ])
    let rule = String(repeating: "─", count: 24)
    #expect(
      lines(table, width: 24) == [
        "Plan  Seats  Notes", rule, "Team      5  Billed once", "             a year", rule,
        "Solo      1  Free",
      ])
    #expect(
      lines(table, width: 18) == [
        "Plan   Team", "Seats  5", "Notes  Billed once", "       a year", String(rule.prefix(18)),
        "Plan   Solo", "Seats  1", "Notes  Free",
      ])
  }

  @Test func htmlIsShownAsWritten() {
    #expect(lines("<script>\nrun()\n</script>") == ["<script>", "run()", "</script>"])
    #expect(lines("a <!-- b --> c<br>d") == ["a <!-- b --> c", "d"])
  }

  @Test func controlCharactersBecomeSymbols() {
    #expect(lines("a\u{1b}[2Jb&#27;") == ["a␛[2Jb␛"])
  }

  @Test func rightToLeftMirrorsMarkersButNotWords() {
    let frame = Markdown("- one *two*").frame(width: .fill)
      .wholeFrame(width: 16, options: ViewOptions(locale: "ar"))
    #expect(frame.trimmedLines == ["     one two •"])
  }

  @Test func itTakesTheWidthOfItsContent() {
    let row = HStack {
      Markdown("**Hi** there")
      Text("|")
    }
    #expect(row.wholeFrame(width: 40).trimmedLines == ["Hi there |"])
  }

  @Test(arguments: [-1, 0, 1, 2, Size.unbounded])
  func anyWidthIsSurvived(width: Int) {
    let text = "# 日本\n> - a\n\n```\nb\n```\n\na|b\n-|-\n\n---"
    #expect((Markdown(text).fittingHeight(width: width) > 0) == (width > 0))
  }

  @Test(arguments: Theme.builtIn, Appearance.allCases)
  func itIsReadableOnEveryGround(theme: Theme, appearance: Appearance) throws {
    let text = Markdown("# A `b`\n> [!TIP]\n> [c](https://e.org) `d`\n> ```c\n> int e;\n> ```")
    let view = VStack {
      text
      text.background(.raised)
      text.background(.fill(.primary))
    }
    try TestScreen(view, theme: theme, appearance: appearance).assertReadable()
  }

  @Test func directionMarksAreLeftOutOfProseButOverridesShow() {
    #expect(lines("a\u{200e}b&rlm;\u{61c}c \u{202e}d `\u{200f}`") == ["abc \u{fffd}d \u{fffd}"])
  }
}

extension View {
  /// The view drawn at its natural height.
  func wholeFrame(width: Int, options: ViewOptions = ViewOptions()) -> Frame {
    let height = fittingHeight(width: width, options: options)
    return rendered(size: Size(width: width, height: height), options: options)
  }
}

extension Frame {
  /// The lines without the spaces at their ends.
  var trimmedLines: [String] {
    lines.map { String($0.reversed().drop { $0 == " " }.reversed()) }
  }
}
