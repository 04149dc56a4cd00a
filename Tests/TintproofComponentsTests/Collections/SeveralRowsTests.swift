import Testing
import TintproofTesting
import TintproofUI

@MainActor
struct SeveralRowsTests {
  private let ticked: Box<Set<Int>> = Box([])

  /// Every fifth row is a heading.
  private var list: List<Range<Int>, Int, some View> {
    List(0..<12, id: \.self, selection: ticked.binding) { Text("row \($0)") }
      .selectable { $0 % 5 != 0 }
  }

  private func click(_ row: Int, _ modifiers: Key.Modifiers, on screen: TestScreen) {
    screen.send(.mouse(Mouse(.press, at: Point(x: 8, y: row), modifiers: modifiers)))
  }

  @Test func spaceTicksAndUnticks() {
    let screen = TestScreen(list)
    screen.press(.space, .down, .space)
    #expect(ticked.value == [1, 2])
    #expect(screen.trimmedRows.prefix(4) == ["row 0", "  [✓] row 1", "▸ [✓] row 2", "  [ ] row 3"])
    screen.press(.space)
    #expect(ticked.value == [1] && screen.focused?.value == "2, not checked")
  }

  @Test func tickingEveryRowDoesNotReadTheSelectionForEach() {
    var reads = 0
    let selection = Binding<Set<Int>> { [ticked] in
      reads += 1
      return ticked.value
    } set: { [ticked] in
      ticked.value = $0
    }
    let screen = TestScreen(List(0..<5_000, id: \.self, selection: selection) { Text("\($0)") })
    screen.press(.shift(.end))
    #expect(ticked.value.count == 5_000)
    screen.press(.control("a"))
    #expect(ticked.value.isEmpty && reads < 1_000)
  }

  @Test func aRunSkipsHeadingsAndShrinksWithoutLosingEarlierTicks() {
    ticked.value = [6]
    let screen = TestScreen(list)
    screen.press(.down, .down, .down, .shift(.down), .shift(.down), .shift(.down))
    #expect(ticked.value == [3, 4, 6, 7])
    screen.press(.shift(.up), .shift(.up), .shift(.up), .shift(.up))
    #expect(ticked.value == [2, 3, 6])
    screen.press(.shift(.end))
    #expect(ticked.value == [3, 4, 6, 7, 8, 9, 11])
  }

  @Test func tickAllLeavesOutHeadingsAndKeepsOtherIDs() {
    ticked.value = [99]
    let screen = TestScreen(list)
    screen.press(.control("a"))
    #expect(ticked.value == [1, 2, 3, 4, 6, 7, 8, 9, 11, 99])
    screen.press(.control("a"))
    #expect(ticked.value == [99])
  }

  @Test func clicksWithModifiersTickWhereAPlainOneOpens() {
    var opened: [Int] = []
    let screen = TestScreen(list.onActivate { opened.append($0) })
    click(1, [], on: screen)
    #expect(ticked.value.isEmpty)
    click(2, .control, on: screen)
    click(4, .alt, on: screen)
    click(7, .shift, on: screen)
    #expect(ticked.value == [2, 4, 6, 7] && opened.isEmpty)
    click(7, [], on: screen)
    #expect(opened == [7])
  }

  @Test func aPlainClickTicksWhereThereIsNothingToOpen() {
    click(3, [], on: TestScreen(list))
    #expect(ticked.value == [3])
  }

  @Test func aRightClickKeepsTheTicksOnlyIfItIsOnOne() {
    ticked.value = [1, 2]
    let screen = TestScreen(list.onRightClick {})
    screen.rightClick(at: Point(x: 8, y: 2))
    #expect(ticked.value == [1, 2])
    screen.rightClick(at: Point(x: 8, y: 4))
    #expect(ticked.value == [4] && screen.focused?.value == "4, checked")
  }

  @Test func aMillionRowsAreNotRead() {
    var reads = 0
    let rows = (0..<1_000_000).lazy.map { row in
      reads += 1
      return row
    }
    let screen = TestScreen(
      List(rows, id: \.self, selection: ticked.binding) { Text("\($0)") },
      size: Size(width: 20, height: 4))
    screen.press(.end, .space, .shift(.up), .shift(.up))
    #expect(ticked.value == [999_997, 999_998, 999_999])
    #expect(reads < 1000)
  }
}
