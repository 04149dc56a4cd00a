import Testing
import TintproofTesting
import TintproofUI

@MainActor
struct ListTests {
  @Test func keysMoveTheSelectionPastHeadings() {
    let selection = Box<Int?>(1)
    let list = List(0..<100, id: \.self, selection: selection.binding) { Text("row \($0)") }
    let screen = TestScreen(list.selectable { $0 % 3 != 0 }, size: Size(width: 12, height: 5))
    screen.press(.down, "j")
    #expect(selection.value == 4)
    screen.press(.end)
    #expect(selection.value == 98 && screen.text.contains("▸ row 98"))
    screen.press(.home)
    #expect(selection.value == 1 && screen.text.contains("row 0"))
  }

  @Test func aFarSelectionOpensInTheMiddle() {
    let list = List(0..<100, id: \.self, selection: Box<Int?>(50).binding) { Text("row \($0)") }
    let screen = TestScreen(list, size: Size(width: 12, height: 5))
    #expect(screen.frame.lines[2].contains("row 50"))
  }

  @Test func aSecondClickActivates() {
    let selection = Box<Int?>(nil)
    var opened: [Int] = []
    let list = List(0..<5, id: \.self, selection: selection.binding) { Text("row \($0)") }
    let screen = TestScreen(list.onActivate { opened.append($0) })
    screen.click(at: Point(x: 3, y: 2))
    #expect(selection.value == 2 && opened.isEmpty)
    screen.click(at: Point(x: 3, y: 2))
    screen.press(.up, .enter)
    #expect(opened == [2, 1])
  }

  @Test func onlyRowsInSightAreBuilt() {
    var built: Set<Int> = []
    let list = List(0..<1_000_000, id: \.self, selection: Box<Int?>(0).binding) { index in
      let _ = built.insert(index)
      Text("\(index)")
    }
    TestScreen(list, size: Size(width: 12, height: 2)).press(.end)
    #expect(built == [0, 1, 999_998, 999_999])
  }
}
