import TestSupport
import Testing
import TintproofTesting
import TintproofUI

@MainActor
struct CodeSearchTests {
  @Test func typingFindsAndKeysGoRoundTheMatches() {
    let model = CodeModel("one\nretry\nthree\nRetry, retry")
    let screen = model.screen()
    screen.type("/retry")
    #expect(
      model.query == "retry" && model.selection == 2...2 && screen.lastRow.hasSuffix("1 of 3"))
    screen.type("\nnn")
    #expect(model.selection == 4...4 && screen.lastRow.hasSuffix("3 of 3"))
    screen.press("n")
    #expect(model.selection == 2...2)
    screen.press("N")
    #expect(screen.lastRow.hasSuffix("3 of 3"))
    screen.press(.escape)
    #expect(model.query == "" && model.selection == 4...4 && screen.codeRows.count == 4)
  }

  @Test func aCapitalMakesTheCaseMatter() {
    let screen = CodeModel("retry Retry RETRY").screen()
    screen.type("/Retry")
    #expect(screen.lastRow.hasSuffix("1 of 1"))
    screen.type("x")
    #expect(screen.lastRow.hasSuffix("No matches"))
  }

  @Test func escapeLeavesTheFieldAndANewSearchReplacesTheOld() {
    let model = CodeModel("one\ntwo")
    let screen = model.screen()
    screen.type("/one\n/two")
    #expect(model.query == "two" && screen.focused?.label == "Search")
    screen.press(.escape)
    #expect(model.query == "" && screen.focused?.label == "Code")
  }

  @Test func theNextMatchFollowsTheCursor() {
    let model = CodeModel("x\nx\n-\nx")
    let screen = model.screen()
    screen.type("/x\njjn")
    #expect(model.selection == 4...4)
  }

  @Test func theCurrentMatchDiffersFromTheOthersWithoutColour() {
    let model = CodeModel("ab 漢 ab")
    model.query = "ab"
    let frame = model.screen(options: ViewOptions(depth: .mono)).frame
    let attributes = [5, 7, 11].map { frame.style(at: Point(x: $0, y: 0))?.attributes }
    #expect(attributes == [[.reverse, .bold, .underline], [], [.reverse, .bold]])
  }

  @Test func aQueryThatTheAppSetsScrollsBothWaysButSelectsNothing() {
    let model = CodeModel(lines: 50)
    model.text += "\n" + String(repeating: "-", count: 200) + "needle"
    let screen = model.screen { CodeView($0).wrapsLines(false) }
    model.query = "needle"
    #expect(screen.codeRows[3].hasSuffix("--needle") && model.selection == nil)
  }

  @Test func theCountFollowsTheText() {
    let model = CodeModel("ab\na")
    model.query = "ab"
    let screen = model.screen()
    model.text += "b\nab"
    #expect(screen.lastRow.hasSuffix("1 of 3"))
    model.text = "b"
    #expect(screen.lastRow.hasSuffix("No matches"))
  }

  @Test func countsAgreeWithTheStandardLibrary() {
    var random = SeededGenerator(seed: 2)
    func word(_ count: Int) -> String {
      String((0..<count).map { _ in Int.random(in: 0..<3, using: &random) == 0 ? "b" : "a" })
    }
    let model = CodeModel(word(400))
    let screen = model.screen()
    for length in (0..<40).map({ $0 % 7 + 1 }) {
      model.query = word(length)
      let count = model.text.ranges(of: model.query).count
      #expect(
        screen.lastRow.hasSuffix(count == 0 ? "No matches" : " of \(count)"), "\(model.query)")
    }
  }

  @Test(arguments: [("été", 2), ("Été", 1), ("мир", 2), ("οδος", 2), ("x", 1)])
  func smallLettersMatchCapitalsInEveryAlphabet(query: String, count: Int) {
    let screen = CodeModel("İ ẞ ÉTÉ Été\nМИР мир ΟΔΟΣ οδος X").screen()
    screen.type("/" + query)
    #expect(screen.lastRow.hasSuffix("1 of \(count)"))
  }
}
