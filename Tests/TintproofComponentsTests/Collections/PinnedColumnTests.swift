import Testing
import TintproofTesting
import TintproofUI

@MainActor
struct PinnedColumnTests {
  /// Five columns of 6 cells. With the gutter and gaps, a width of 25 has room for three.
  private func screen(pinning pinned: Set<String>, width: Int = 25, locale: String = "en")
    -> TestScreen
  {
    let table = Table([1], id: \.self, order: Box<TableOrder<Int>?>(nil).binding) {
      for name in ["a", "b", "c", "d", "e"] {
        TableColumn<Int>(name.uppercased(), width: 6) { _ in name }.pinned(pinned.contains(name))
      }
    }
    return TestScreen(table.environment(\.locale, locale), size: Size(width: width, height: 4))
  }

  private func cells(_ screen: TestScreen) -> String { screen.trimmedRows[2].filter(\.isLetter) }

  @Test(
    arguments: [
      (["a"], ["abc", "acd", "ade", "ade"]), (["e"], ["abe", "bce", "cde", "cde"]),
      (["a", "e"], ["abe", "ace", "ade", "ade"]), (["c"], ["abc", "bcd", "cde", "cde"]),
    ] as [(Set<String>, [String])])
  func pinnedColumnsStayInOrder(pinned: Set<String>, steps: [String]) {
    let screen = screen(pinning: pinned)
    for expected in steps {
      #expect(cells(screen) == expected)
      screen.press(.right)
    }
  }

  @Test func theArrowsStandBesideTheColumnsThatScroll() {
    let screen = screen(pinning: ["a", "e"])
    screen.press(.right)
    #expect(screen.trimmedRows[0] == "  A      ‹C     › E")
    screen.click(at: Point(x: 9, y: 0))
    #expect(cells(screen) == "abe")
  }

  @Test func theSidewaysWheelScrolls() {
    let screen = screen(pinning: ["a"])
    screen.send(.mouse(Mouse(.scrollRight, at: Point(x: 5, y: 2))))
    #expect(cells(screen) == "acd")
    screen.send(.mouse(Mouse(.scrollLeft, at: Point(x: 5, y: 0))))
    #expect(cells(screen) == "abc")
  }

  @Test func theWheelFollowsARightToLeftLayout() {
    let screen = screen(pinning: ["a"], locale: "ar")
    screen.send(.mouse(Mouse(.scrollLeft, at: Point(x: 5, y: 2))))
    #expect(cells(screen) == "dca")
  }

  @Test(arguments: [10, 17, 25, 40])
  func everyColumnCanBeReachedWhateverIsPinned(width: Int) {
    let screen = screen(pinning: ["a", "b", "c", "d", "e"], width: width)
    var seen: Set<Character> = []
    for _ in 0..<5 {
      seen.formUnion(cells(screen))
      screen.press(.right)
    }
    #expect(seen == Set("abcde"))
  }

  @Test func aColumnOfNumbersAlignsRightAndSortsByValue() {
    let rows = Box(SortedRows([100, 9, 20]))
    let screen = TestScreen(Numbers(rows: rows), size: Size(width: 12, height: 5))
    screen.press("s")
    #expect(screen.trimmedRows[2...4].map { $0.suffix(4) } == ["   9", "  20", " 100"])
  }

  private struct Numbers: View {
    let rows: Box<SortedRows<Int>>

    var body: some View {
      Table(rows.value, id: \.self, order: rows.binding.order) { TableColumn("N", value: \.self) }
    }
  }
}
