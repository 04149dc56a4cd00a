import Testing
import TintproofTesting
import TintproofUI

@MainActor
struct HighlightedRowTests {
  private let ticked: Box<Set<Int>> = Box([0])
  private let highlighted: Box<Int?> = Box(1)

  private func screen(isTable: Bool) -> TestScreen {
    let rows = Group {
      if isTable {
        Table(0..<6, id: \.self, selection: ticked.binding) { TableColumn<Int>("Row") { "\($0)" } }
          .highlighted(highlighted.binding)
      } else {
        List(0..<6, id: \.self, selection: ticked.binding) { Text("\($0)") }
          .highlighted(highlighted.binding)
      }
    }
    return TestScreen(rows.contextMenu { Button("Open") {} })
  }

  @Test(arguments: [false, true])
  func theBindingSetsAndFollowsTheHighlight(isTable: Bool) {
    screen(isTable: isTable).press(.down, .space)
    #expect(highlighted.value == 2 && ticked.value == [0, 2])
  }

  @Test(arguments: [false, true])
  func clicksOnARowLeaveTheTicks(isTable: Bool) {
    let screen = screen(isTable: isTable)
    let top = isTable ? 2 : 0
    screen.click(at: Point(x: 9, y: top + 3))
    #expect(highlighted.value == 3 && ticked.value == [0])
    screen.rightClick(at: Point(x: 9, y: top + 4))
    #expect(highlighted.value == 4 && ticked.value == [0] && screen.text.contains("Open"))
  }
}
