import Testing
import TintproofTesting
import TintproofUI

@MainActor
struct CodeSelectionTests {
  @Test func keysSelectLinesAndCopyThem() {
    let model = CodeModel(lines: 5)
    let screen = model.screen { CodeView($0).firstLineNumber(11) }
    screen.press(.down, .down, .shift(.down), "J")
    #expect(model.selection == 12...14 && screen.focused?.value == "12-14")
    #expect(screen.codeRows.map(\.first) == [" ", "▎", "▎", "▸", " "])
    screen.press("c")
    #expect(screen.clipboard == "line 2\nline 3\nline 4" && screen.text.contains("Copied"))
    screen.advance(by: .seconds(2))
    #expect(!screen.text.contains("Copied"))
    screen.press(.control("a"))
    #expect(model.selection == 11...15)
    #expect(screen.send(.key(.escape)) && model.selection == nil)
    #expect(!screen.send(.key(.escape)))
  }

  @Test func copyingGivesTheTextAndNotWhatIsDrawn() {
    let text = "\tlet wide = \"漢字\" // long enough to wrap"
    let screen = CodeModel(text).screen(width: 20)
    screen.press(.down, "y")
    #expect(screen.clipboard == text)
  }

  @Test func draggingSelectsAndScrollsPastTheEdge() {
    let model = CodeModel(lines: 50)
    let screen = model.screen()
    screen.send(.mouse(Mouse(.press, at: Point(x: 8, y: 1))))
    screen.send(.mouse(Mouse(.drag, at: Point(x: 8, y: 6))))
    screen.send(.mouse(Mouse(.release, at: Point(x: 8, y: 6))))
    #expect(model.selection == 2...7 && screen.codeRows.last == "▸  7  line 7")
    screen.send(.mouse(Mouse(.press, at: Point(x: 8, y: 1), modifiers: .shift)))
    #expect(model.selection == 2...4)
  }

  @Test func theWheelAndTheScrollBarLeaveTheSelection() {
    let model = CodeModel(lines: 50)
    let screen = model.screen()
    screen.press(.down)
    screen.send(.mouse(Mouse(.scrollDown, at: .zero)))
    #expect(screen.codeRows.first == "   4  line 4")
    screen.click(at: Point(x: 29, y: 4))
    #expect(screen.codeRows.last == "  50  line 50" && model.selection == 1...1)
  }

  @Test func pagesMoveTheViewAndTheCursorTogether() {
    let screen = CodeModel(lines: 50).screen()
    screen.press(.down, .pageDown)
    #expect(screen.codeRows.first == "▸  5  line 5")
    screen.press(.end, .pageUp)
    #expect(screen.codeRows.last == "▸ 46  line 46")
  }

  @Test func aSelectionThatTheAppSetsIsCentred() {
    let model = CodeModel(lines: 50)
    let screen = model.screen()
    model.selection = 30...30
    #expect(screen.codeRows[2] == "▸ 30  line 30")
  }

  @Test func aLineTallerThanTheViewIsReadARowAtATime() {
    let screen = CodeModel((10..<40).map { "word\($0)" }.joined(separator: " ") + "\nend")
      .screen(width: 17, height: 3)
    screen.press(.down, .down, .down, .down)
    #expect(screen.codeRows.map { $0.suffix(6) } == ["word11", "word12", "word13"])
  }

  @Test func theTopLineStaysWhenTheWidthChanges() {
    let model = CodeModel((1...40).map { "line \($0) of the file" }.joined(separator: "\n"))
    let screen = model.screen()
    screen.press(.pageDown, .pageDown)
    screen.resize(to: Size(width: 18, height: 5))
    #expect(screen.codeRows.first == "▸  9  line 9 of")
  }

  @Test func aScrollViewAroundItFollowsTheCursorAndKeepsTheSearchInSight() {
    let text = CodeModel(lines: 50).text
    let screen = TestScreen(ScrollView { CodeView(text) }, size: Size(width: 30, height: 6))
    screen.type("/line 30\n")
    #expect(screen.text.contains("▸ 30  line 30") && screen.text.contains("1 of 1"))
    screen.press(.end)
    #expect(screen.text.contains("▸ 50  line 50"))
  }
}
