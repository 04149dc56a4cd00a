import Testing
import TintproofTesting
import TintproofUI

@MainActor
struct ContextMenuTests {
  private let chosen: Box<[String]> = Box([])
  private let selection: Box<String?> = Box("alpha")
  private let names: [String] = ["alpha", "beta", "gamma"]

  private func command(_ title: String) -> Command { Command(title) { chosen.value.append(title) } }

  private var list: some View {
    List(names, id: \.self, selection: selection.binding) { name in
      Text(name).contextMenu { command("Open \(name)") }
    }
  }

  @Test(arguments: [
    (Point(x: 5, y: 2), Point(x: 6, y: 4)), (Point(x: 29, y: 9), Point(x: 21, y: 7)),
  ])
  func itOpensAtThePointerAndStaysOnTheScreen(pointer: Point, firstRow: Point) {
    let view = Text("area").frame(width: .fill, height: .fill).contextMenu { command("Copy") }
    let screen = TestScreen(view, size: Size(width: 30, height: 10))
    #expect(!screen.tracksPointer)
    screen.rightClick(at: pointer)
    #expect(screen.menus.map(\.frame.origin) == [firstRow])
    screen.click(at: firstRow)
    #expect(chosen.value == ["Copy"] && screen.menus.isEmpty)
  }

  @Test func itIsMirroredFromRightToLeft() {
    let view = Text("area").frame(width: .fill, height: .fill).contextMenu { command("Copy") }
    let screen = TestScreen(view, options: ViewOptions(locale: "ar"))
    screen.rightClick(at: Point(x: 40, y: 2))
    #expect(screen.menus.map(\.frame.maxX) == [40])
  }

  @Test func aRightClickClosesItOnlyFromOutside() throws {
    let screen = TestScreen(Text("area").contextMenu { command("Copy") })
    screen.rightClick(at: .zero)
    screen.rightClick(at: try screen.cell(of: "Copy"))
    #expect(screen.menuPath == ["Copy"])
    screen.rightClick(at: Point(x: 50, y: 20))
    #expect(screen.menus.isEmpty && chosen.value.isEmpty)
  }

  @Test(arguments: [Key("m"), .shift(.function(10))])
  func aKeyOpensTheMenuOfTheFocusedView(key: Key) {
    let screen = TestScreen(
      VStack {
        ForEach(names, id: \.self) { name in Button(name) {}.contextMenu { command("Open \(name)") }
        }
        KeyHints()
      })
    #expect(screen.text.contains("m menu"))
    screen.press(.tab, key)
    #expect(screen.menus.map(\.frame.origin) == [Point(x: 1, y: 3)])
    screen.press(.enter)
    #expect(chosen.value == ["Open beta"] && screen.focused?.label == "beta")
  }

  @Test func theFocusReturnsToTheControlThatWasClicked() throws {
    let screen = TestScreen(
      VStack {
        Button("First") {}
        list
      })
    screen.rightClick(at: try screen.cell(of: "gamma"))
    screen.press(.escape)
    #expect(screen.focused?.value == "gamma")
  }

  @Test func aFieldKeepsItsLetters() {
    let text = Box("")
    let screen = TestScreen(TextField("Name", text: text.binding).contextMenu { command("Clear") })
    screen.press("m", .shift(.function(10)))
    #expect(text.value == "m" && screen.menuPath == ["Clear"])
  }

  @Test(arguments: [0, 3, 40])
  func aRightClickAnywhereOnARowSelectsItAndOpensItsMenu(column: Int) {
    let screen = TestScreen(list)
    screen.rightClick(at: Point(x: column, y: 1))
    #expect(screen.menuPath == ["Open beta"] && selection.value == "beta")
  }

  @Test func theKeyOpensTheMenuOfTheSelectedRowBelowIt() {
    let screen = TestScreen(list)
    screen.press(.down, "m")
    #expect(screen.menuPath == ["Open beta"] && screen.menus.first?.frame.y == 3)
  }

  @Test func noRowHasAMenuWithoutTheFocusOrASelection() {
    let screen = TestScreen(
      VStack {
        Button("First") {}
        list
      })
    screen.press("m")
    #expect(screen.menus.isEmpty)
    selection.value = nil
    screen.press(.tab, "m")
    screen.rightClick(at: Point(x: 3, y: 10))
    #expect(screen.menus.isEmpty)
  }

  @Test func theMenuOfATableIsForTheRowUnderThePointer() throws {
    let table = Table(names, id: \.self, selection: selection.binding) {
      TableColumn("Name") { (name: String) in name }
    }
    let screen = TestScreen(table.contextMenu { command("Kill \(selection.value ?? "")") })
    let row = try screen.cell(of: "gamma")
    screen.rightClick(at: row)
    #expect(screen.menuPath == ["Kill gamma"])
    screen.press(.escape, .up, "m")
    #expect(screen.menuPath == ["Kill beta"] && screen.menus.first?.frame.y == row.y + 1)
  }

  @Test func aListWithNoMenuIgnoresARightClick() {
    let screen = TestScreen(List(names, id: \.self, selection: selection.binding) { Text($0) })
    screen.rightClick(at: Point(x: 3, y: 1))
    #expect(selection.value == "alpha")
  }

  @Test func theInnermostMenuOpensAndOnlyItIsBuilt() {
    var builds = 0
    func outer() -> Command {
      builds += 1
      return command("Outer")
    }
    let screen = TestScreen(Text("a").contextMenu { command("Inner") }.contextMenu { outer() })
    screen.rightClick(at: .zero)
    #expect(screen.menuPath == ["Inner"] && builds == 0)
  }

  @Test func aDisabledViewHasNoMenu() {
    let screen = TestScreen(Text("a").contextMenu { command("Copy") }.disabled())
    screen.rightClick(at: .zero)
    screen.press("m")
    #expect(screen.menus.isEmpty)
  }

  @Test func buttonsDividersAndMenusBecomeCommands() throws {
    let screen = TestScreen(
      Text("a").contextMenu {
        Button("Open") {}
        if names.isEmpty { Button("Never") {} }
        Divider()
        Menu("Send to") {
          for name in names { Button(name) { chosen.value.append(name) } }
        }
        Button("Delete", variant: .destructive) {}
        Button(action: {}) { Text("Pay ") + Text("now").bold() }
      })
    screen.press("m")
    #expect(screen.menus.first?.frame.size == Size(width: 16, height: 5))
    #expect(screen.text.contains("✗ Delete") && screen.text.contains("Pay now"))
    screen.press(.down, .right, .end)
    try screen.assertReadable()
    screen.press(.enter)
    #expect(chosen.value == ["gamma"])
  }
}
