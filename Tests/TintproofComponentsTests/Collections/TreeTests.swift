import Testing
import TintproofTesting
import TintproofUI

private struct Item: Identifiable {
  let id: String
  var items: [Item]?
}

@MainActor
struct TreeTests {
  private let selection: Box<String?> = Box("app")

  private var tree: Tree<Item, String, AnyView> {
    let roots = [Item(id: "app", items: [Item(id: "ui", items: [Item(id: "a")]), Item(id: "b")])]
    return Tree(roots, children: \.items, selection: selection.binding) { Text($0.id) }
  }

  @Test func arrowsOpenStepAndClose() {
    let screen = TestScreen(tree, size: Size(width: 14, height: 4))
    screen.press(.right, .right, .right, .right)
    #expect(screen.text.split(separator: "\n") == ["  ▾ app", "  ├─▾ ui", "› │ └── a", "  └── b"])
    screen.press(.left, .left, .down)
    #expect(selection.value == "b" && screen.text.contains("▸ ui"))
  }

  @Test func clicksAndEnterOpenBranchesAndActivateLeaves() {
    var opened: [String] = []
    let screen = TestScreen(tree.onActivate { opened.append($0.id) })
    screen.press(.enter)
    screen.click(at: Point(x: 4, y: 1))
    screen.press(.down, .enter)
    #expect(opened == ["a"])
  }

  @Test func aFrameReadsNoMoreOfALargeTreeThanOfASmallOne() {
    func reads(folders: Int) -> Int {
      let tally = Tally()
      let inside = (1...folders).map {
        Counted(number: $0, tally: tally, items: [Counted(number: -$0, tally: tally)])
      }
      let root = Counted(number: 0, tally: tally, items: inside)
      let open = Set(0...folders)
      let selection: Box<Int?> = Box(folders)
      let screen = TestScreen(
        WidthReader { _ in
          Tree([root], children: \.items, selection: selection.binding, expanded: .constant(open)) {
            _ in Text("row")
          }
        })
      tally.reads = 0
      screen.press(.up, .pageUp, .down)
      return tally.reads
    }
    #expect(reads(folders: 2000) == reads(folders: 50))
  }

  @Test func aChangeDeepInAStructureShows() {
    let roots = Box([Item(id: "app", items: [Item(id: "ui", items: [Item(id: "a")])])])
    let screen = TestScreen(
      WidthReader { _ in
        Tree(
          roots.value, children: \.items, selection: selection.binding,
          expanded: .constant(["app", "ui", "b"])
        ) { Text($0.id) }
      })
    roots.value[0].items?[0].items?[0] = Item(id: "b", items: [Item(id: "c")])
    #expect(names(on: screen) == ["app", "ui", "b", "c"])
    roots.value.append(Item(id: "docs"))
    #expect(names(on: screen) == ["app", "ui", "b", "c", "docs"])
  }

  @Test func aChangeDeepInAModelShows() {
    let app = Folder("app")
    let ui = Folder("ui")
    app.items = [ui]
    let screen = TestScreen(
      Tree(
        [app], id: \.name, children: \.items, selection: selection.binding,
        expanded: .constant(["app", "ui"])
      ) { Text($0.name) })
    ui.items = [Folder("a")]
    #expect(names(on: screen) == ["app", "ui", "a"])
    ui.items?[0] = Folder("b")
    #expect(names(on: screen) == ["app", "ui", "b"])
  }

  private func names(on screen: TestScreen) -> [Substring] { screen.text.split { !$0.isLetter } }
}

private final class Tally {
  var reads = 0
}

private struct Counted: Identifiable {
  let number: Int
  let tally: Tally
  var items: [Counted]?

  var id: Int {
    tally.reads += 1
    return number
  }
}

@Observable
private final class Folder {
  let name: String
  var items: [Folder]?

  init(_ name: String) {
    self.name = name
  }
}
