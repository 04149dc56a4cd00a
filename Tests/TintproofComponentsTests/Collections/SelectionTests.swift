import Testing
import TintproofTesting
import TintproofUI

/// What happens to a selection when the rows change, or share an id.
@MainActor
struct SelectionTests {
  enum Component: CaseIterable {
    case list, table, tree
  }

  private struct Item: Identifiable {
    let id: Int
    var name: String = "row"
    var items: [Item]?
  }

  private let items: Box<[Item]> = Box((0..<50).map { Item(id: $0) })
  private let selection: Box<Int?> = Box(30)

  private func screen(_ component: Component, expanded: Box<Set<Int>> = Box([])) -> TestScreen {
    TestScreen(
      WidthReader { _ in
        if component == .list {
          List(items.value, selection: selection.binding) { Text($0.name) }
        } else if component == .table {
          Table(items.value, selection: selection.binding) {
            TableColumn<Item>("Name") { item in Text(item.name) }
          }
        } else {
          Tree(
            items.value, children: \.items, selection: selection.binding, expanded: expanded.binding
          ) { Text($0.name) }
        }
      }, size: Size(width: 20, height: 8))
  }

  @Test(
    arguments: Component.allCases, [(30...30, 31), (10...30, 31), (30...40, 41), (30...49, 29)])
  func removingTheSelectedRowSelectsItsNeighbor(
    component: Component, change: (removed: ClosedRange<Int>, selected: Int)
  ) {
    let screen = screen(component)
    items.value.removeSubrange(change.removed)
    _ = screen.frame
    #expect(selection.value == change.selected)
    screen.press(.down)
    #expect(selection.value == min(change.selected + 1, items.value.last?.id ?? 0))
  }

  @Test(arguments: Component.allCases)
  func aSelectionSurvivesLoadingAndReloading(component: Component) {
    let all = items.value
    items.value = []
    let screen = screen(component)
    for count in [10, 50, 0, 20, 50] {
      items.value = Array(all.prefix(count))
      _ = screen.frame
      #expect(selection.value == 30)
    }
    screen.press(.down)
    #expect(selection.value == 31)
  }

  @Test(arguments: Component.allCases)
  func aFilterKeepsAVisibleRowSelected(component: Component) {
    let screen = screen(component)
    items.value.removeAll { !$0.id.isMultiple(of: 10) }
    _ = screen.frame
    #expect(selection.value == 30)
    items.value.removeAll { !$0.id.isMultiple(of: 20) }
    _ = screen.frame
    #expect(selection.value == 40)
  }

  @Test func theNeighborIsNeverAHeading() {
    let screen = TestScreen(
      WidthReader { _ in
        List(items.value, selection: selection.binding) { Text($0.name) }.selectable { $0.id != 31 }
      })
    items.value.remove(at: 30)
    _ = screen.frame
    #expect(selection.value == 32)
  }

  @Test func closingAnAncestorSelectsIt() {
    items.value = [Item(id: 1, items: [Item(id: 2, items: [Item(id: 30)])]), Item(id: 3)]
    let expanded = Box<Set<Int>>([1, 2])
    let screen = screen(.tree, expanded: expanded)
    expanded.value = []
    _ = screen.frame
    #expect(selection.value == 1)
  }

  @Test func removingTheSelectedTabSelectsItsNeighbor() {
    let names = Box(["a", "b", "c"])
    let tab = Box("b")
    let screen = TestScreen(
      WidthReader { _ in
        Tabs(selection: tab.binding) {
          for name in names.value { Tab(name, value: name) { Text("page \(name)") } }
        }
      })
    names.value.remove(at: 1)
    #expect(screen.text.contains("page c") && tab.value == "c")
  }

  @Test(arguments: Component.allCases)
  func rowsWithOneIDAreEachDrawnAndReached(component: Component) {
    items.value = [Item(id: 1, name: "ant"), Item(id: 1, name: "bee"), Item(id: 2, name: "cat")]
    selection.value = nil
    let screen = screen(component)
    for name in ["ant", "bee", "cat"] {
      screen.press(.down)
      let marked = screen.frame.lines.first { $0.hasPrefix("▸") || $0.hasPrefix("›") }
      #expect(marked?.contains(name) == true)
    }
  }

  @Test func branchesWithOneIDEachOpen() {
    items.value = [
      Item(id: 1, items: [Item(id: 2, name: "ant"), Item(id: 3, name: "bee")]),
      Item(id: 1, items: [Item(id: 4, name: "cat")]),
    ]
    selection.value = 1
    let screen = screen(.tree)
    screen.press(.down, .right, .down)
    #expect(selection.value == 4 && screen.text.contains("cat"))
  }

  @Test func tabsWithOneValueAreEachReached() {
    let screen = TestScreen(
      Tabs(selection: Box(1).binding) {
        Tab("A", value: 1) { Text("ant") }
        Tab("B", value: 1) { Text("bee") }
        Tab("C", value: 2) { Text("cat") }
      })
    for name in ["bee", "cat", "ant"] {
      screen.press(.right)
      #expect(screen.text.contains(name))
    }
  }

  @Test func equalOptionsAreEachChosen() {
    let options = ["a", "a", "b"]
    let radios = TestScreen(RadioGroup("", selection: Box("a").binding, options: options))
    radios.press(.down, .space)
    #expect(radios.frame.lines.prefix(3).map { $0.contains("●") } == [false, true, false])

    let choice = Box("a")
    let picker = TestScreen(Picker("Letter", selection: choice.binding, options: options))
    picker.press(.enter, .down, .enter, .enter, .down, .enter)
    #expect(choice.value == "b")
  }

  @Test func aMenuRunsEqualCommandsAndSurvivesARemoval() {
    var ran: [Int] = []
    let count = Box(3)
    let screen = TestScreen(
      WidthReader { _ in
        Menu(
          "Do", commands: (0..<count.value).map { index in Command("Same") { ran.append(index) } })
      })
    screen.press(.enter, .end, .enter, .enter, .end)
    count.value = 2
    screen.press(.enter)
    #expect(ran == [2, 1])
  }

  @Test func copiesOfOneToastEachGetTheirTime() {
    let toasts = Box(Array(repeating: Toast("Saved", duration: .seconds(4)), count: 5))
    let screen = TestScreen(Text("App").toasts(toasts.binding))
    screen.press(.escape)
    #expect(toasts.value.count == 4)
    screen.advance(by: .seconds(5))
    #expect(toasts.value.count == 1)
    screen.advance(by: .seconds(4))
    #expect(toasts.value.isEmpty)
  }
}
