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
}
