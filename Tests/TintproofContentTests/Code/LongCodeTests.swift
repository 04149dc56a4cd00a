import Testing
import TintproofTesting
import TintproofUI

@MainActor
struct LongCodeTests {
  /// The lines that the highlighter reads to show a text, go to its end and page back.
  func work(lines: Int) -> Int {
    let highlighter = BraceHighlighter()
    let screen = CodeModel(String(repeating: "x\n", count: lines))
      .screen { CodeView($0, highlighter: highlighter) }
    screen.press(.down, .end, .pageUp)
    #expect(screen.codeRows.last == "▸ \(lines - 4)  x")
    return highlighter.linesRead
  }

  @Test func keysCostTheSameAtAnyLength() {
    #expect(work(lines: 32_000) == work(lines: 96_000))
  }

  @Test func coloursGuessedAfterAJumpAreCorrected() {
    let screen = CodeModel("{\n" + String(repeating: "x\n", count: 20_000))
      .screen { CodeView($0, highlighter: BraceHighlighter()) }
    screen.press(.end)
    #expect(screen.isAnimating)
    screen.advance(by: .seconds(1))
    #expect(screen.roles(x: 9, y: 0)?.foreground == .syntaxComment && !screen.isAnimating)
  }

  @Test func aChangeIsHighlightedFromWhereItStarts() {
    let highlighter = BraceHighlighter()
    let model = CodeModel(String(repeating: "x\n", count: 500))
    let screen = model.screen { CodeView($0, highlighter: highlighter) }
    screen.press(.end)
    #expect(screen.roles(x: 7, y: 4)?.foreground == .text)
    let before = highlighter.linesRead
    model.text += "{\ny"
    screen.press(.end)
    #expect(screen.roles(x: 7, y: 4)?.foreground == .syntaxComment)
    #expect(highlighter.linesRead - before < 50)
    model.text = "{" + model.text.dropFirst()
    #expect(screen.roles(x: 7, y: 0)?.foreground == .syntaxComment)
  }

  @Test func aSearchOfAHugeLineGoesOnBetweenFrames() {
    let model = CodeModel(String(repeating: "a", count: 1_200_000) + "b")
    let screen = model.screen { CodeView($0).wrapsLines(false) }
    model.query = "aab"
    #expect(screen.lastRow.hasSuffix("– of 0+"))
    screen.advance(by: .seconds(1))
    #expect(screen.lastRow.hasSuffix("1 of 1") && screen.codeRows[0].hasSuffix("aab"))
  }
}
