import Testing
import TintproofTesting
import TintproofUI

@MainActor
struct SplitViewTests {
  private let position: Box<SplitPosition> = Box(.first(12))

  /// With the divider and its margins, 43 columns leave 40 for the panes.
  private func show(width: Int = 43, direction: LayoutDirection = .leftToRight) -> TestScreen {
    let split = SplitView(position: position.binding) {
      Button("Files") {}
    } second: {
      Button("Diff") {}
    }
    return TestScreen(
      split.minimumSizes(first: 10, second: 20).environment(\.layoutDirection, direction),
      size: Size(width: width, height: 3))
  }

  private func line(on screen: TestScreen) -> Int? {
    screen.text.split(separator: "\n").last.flatMap { Array($0).firstIndex(where: "│┃".contains) }
  }

  private func drag(on screen: TestScreen, through points: Point...) {
    screen.send(.mouse(Mouse(.press, at: points[0])))
    for point in points.dropFirst() { screen.send(.mouse(Mouse(.drag, at: point))) }
    screen.send(.mouse(Mouse(.release, at: points[points.count - 1])))
  }

  @Test func keysMoveTheDividerAsFarAsTheMinimums() {
    let screen = show()
    #expect(line(on: screen) == 13)
    screen.press(.tab)
    #expect(screen.focused?.label == "Diff")
    screen.press(.alt(.right))
    #expect(position.value == .first(14) && screen.focused?.label == "Diff")
    screen.press(.tab, .left, .left, .left)
    #expect(position.value == .first(10) && screen.focused?.value == "25%")
    screen.press(.end)
    #expect(position.value == .first(20) && screen.text.contains("┃"))
  }

  @Test func theDividerFollowsADragThereAndBack() {
    let screen = show()
    drag(on: screen, through: Point(x: 14, y: 1), Point(x: 42, y: 2), Point(x: 18, y: 0))
    #expect(position.value == .first(16) && line(on: screen) == 17)
    drag(on: screen, through: Point(x: 17, y: 1), Point(x: 0, y: 1), Point(x: 17, y: 1))
    #expect(position.value == .first(16))
  }

  @Test(arguments: [
    (SplitPosition.first(12), SplitPosition.first(14), 15), (.second(28), .second(26), 55),
    (.fraction(0.3), .fraction(0.35), 29),
  ])
  func aPositionKeepsItsCaseWhenTheWindowGrows(
    start: SplitPosition, moved: SplitPosition, column: Int
  ) {
    position.value = start
    let screen = show()
    screen.press(.alt(.right))
    screen.resize(to: Size(width: 83, height: 3))
    #expect(position.value == moved && line(on: screen) == column)
  }

  @Test func aSmallWindowShrinksBothPanesAndLeavesThePositionAlone() {
    let screen = show(width: 16)
    #expect(line(on: screen) == 5)
    screen.press(.alt(.right))
    drag(on: screen, through: Point(x: 5, y: 1), Point(x: 9, y: 1))
    for side in 0...3 {
      screen.resize(to: Size(width: side, height: side))
      screen.press(.alt(.left))
    }
    screen.resize(to: Size(width: 43, height: 3))
    #expect(position.value == .first(12) && line(on: screen) == 13)
  }

  @Test(arguments: [
    (SplitPosition.fraction(.nan), 11), (.fraction(.infinity), 21), (.first(.min), 11),
    (.first(.max), 21), (.second(.min), 21),
  ])
  func aPositionOutOfRangeStopsAtAMinimum(bad: SplitPosition, column: Int) {
    position.value = bad
    #expect(line(on: show()) == column)
  }

  @Test func rightToLeftMirrorsThePanesTheKeysAndTheDrag() {
    let screen = show(direction: .rightToLeft)
    #expect(line(on: screen) == 29)
    screen.press(.alt(.left))
    #expect(line(on: screen) == 27)
    drag(on: screen, through: Point(x: 27, y: 1), Point(x: 24, y: 1))
    #expect(line(on: screen) == 24 && position.value == .first(17))
  }

  @Test func nestedSplitsKeepTheirOwnPositionsAndEachTakesItsAxis() {
    let split = SplitView(position: .first(8), spacing: .none) {
      Text("Files")
    } second: {
      SplitView(.vertical, position: .second(1)) {
        Button("Run") {}
      } second: {
        Text("Log")
      }
    }
    let screen = TestScreen(split, size: Size(width: 20, height: 6))
    func rows() -> [Substring] { screen.text.split(separator: "\n") }
    screen.press(.alt(.up), .alt(.right))
    #expect(rows()[3] == "          │─────────" && rows()[4] == "          │Log")
    drag(on: screen, through: Point(x: 15, y: 3), Point(x: 15, y: 0))
    #expect(rows()[2] == "          │Log")
  }

  @Test func inAScrollViewAStackedSplitHoldsBothPanes() {
    let split = SplitView(.vertical) {
      Text("Plan\nApply")
    } second: {
      Text("Done")
    }
    let screen = TestScreen(ScrollView { split }, size: Size(width: 8, height: 8))
    #expect(screen.text.contains("Apply") && screen.text.contains("Done"))
  }
}
