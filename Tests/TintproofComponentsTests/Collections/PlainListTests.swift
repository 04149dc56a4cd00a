import Testing
import TintproofTesting
import TintproofUI

@MainActor
struct PlainListTests {
  @Test func itScrollsAndBuildsFewRows() {
    var built: Set<Int> = []
    let list = List(0..<1_000_000, id: \.self) { index in
      let _ = built.insert(index)
      Text("row \(index)")
    }
    let screen = TestScreen(list, size: Size(width: 20, height: 4))
    screen.press(.down)
    #expect(screen.trimmedRows[0].hasPrefix("  row 1 "))
    screen.press(.end)
    #expect(screen.trimmedRows[3].hasPrefix("  row 999999") && built.count < 200)
  }

  @Test func controlsInItsRowsTakeTheFocus() {
    var pressed: [Int] = []
    let screen = TestScreen(
      List(0..<50, id: \.self) { row in Button("Retry \(row)") { pressed.append(row) } })
    screen.press(.down, .down, .enter)
    #expect(pressed == [2])
  }

  @Test func rowsHaveTheirOwnHeightUnlessOneIsSet() {
    let list = List(["a\nb", "c"], id: \.self) { Text($0) }
    #expect(TestScreen(list).trimmedRows.prefix(3) == ["  a", "  b", "  c"])
    #expect(TestScreen(list.rowHeight(3)).trimmedRows.prefix(4) == ["  a", "  b", "", "  c"])
  }

  @Test func anActionGivesItAHighlight() {
    var opened: [Int] = []
    TestScreen(List(0..<5, id: \.self) { Text("\($0)") }.onActivate { opened.append($0) })
      .press(.down, .down, .enter)
    #expect(opened == [1])
  }

  @Test func itTakesViewsWithNoData() {
    let list = List {
      Text("Today")
      ForEach(1..<3) { Text("Order \($0)") }
    }
    #expect(TestScreen(list).trimmedRows.prefix(3) == ["  Today", "  Order 1", "  Order 2"])
  }
}
