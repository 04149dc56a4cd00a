import Testing
import TintproofTesting
import TintproofUI

@MainActor
struct RowStyleTests {
  private struct Numbered: RowStyle {
    func makeBody(configuration row: Configuration) -> some View {
      HStack {
        Text(
          "\(row.isSelected ? (row.isFocused ? ">" : "-") : ".")\(row.isChecked ? "*" : ".")\(row.index)"
        )
        row.label
      }
      .foreground(.tone(.success))
    }
  }

  private struct Node {
    let name: String
    var nodes: [Node]?
  }

  private var collections: some View {
    VStack {
      List(["a", "b"], id: \.self, selection: .constant("b")) { Text($0) }
      Table(["c", "d"], id: \.self, selection: Binding<Set<String>>.constant(["d"])) {
        TableColumn("Name", value: \.self)
      }
      .striped()
      Tree(
        [Node(name: "e", nodes: [Node(name: "f")])], id: \.name, children: \.nodes,
        selection: .constant("f"), expanded: .constant(["e"])
      ) { Text($0.name) }
      List(["g"], id: \.self) { Text($0) }
    }
  }

  @Test func aStyleDrawsEveryKindOfRowAndATablesHeaderFollowsIt() {
    let lines = TestScreen(collections.rowStyle(Numbered())).trimmedRows.filter { !$0.isEmpty }
    #expect(
      lines == [
        "..0 a", ">.1 b", "        Name", "..0 [ ] c", ".*1 [✓] d", "..0 ▾ e", "-.1 └── f", "..0 g",
      ])
  }

  @Test func theAutomaticStyleDrawsTheSameAsNone() {
    let styled = TestScreen(collections.rowStyle(.automatic).rowStyle(Numbered())).frame
    let plain = TestScreen(collections).frame
    #expect(styled.lines == plain.lines)
    for y in 0..<plain.size.height {
      #expect(styled.style(at: Point(x: 2, y: y)) == plain.style(at: Point(x: 2, y: y)))
    }
  }

  @Test func aStylesInkReachesTextCells() {
    let table = Table(["c"], id: \.self) { TableColumn("Name", value: \.self) }
    let frame = TestScreen(table.rowStyle(Numbered())).frame
    #expect(frame.style(at: Point(x: 4, y: 2)) == frame.style(at: Point(x: 2, y: 2)))
  }

  @Test func keysAndClicksStillWork() {
    let selection = Box<Int?>(nil)
    let list = List(0..<5, id: \.self, selection: selection.binding) { Text("\($0)") }
    let screen = TestScreen(list.rowStyle(Numbered()))
    screen.click(at: Point(x: 0, y: 2))
    screen.press(.down)
    #expect(selection.value == 3)
  }

  @Test func aRowsContextMenuStillOpens() {
    let selection = Box<Int?>(1)
    var removed: [Int] = []
    let list = List(0..<5, id: \.self, selection: selection.binding) { row in
      Text("\(row)").contextMenu { Command("Remove") { removed.append(row) } }
    }
    let screen = TestScreen(list.rowStyle(Numbered()))
    screen.press("m", .enter)
    screen.rightClick(at: Point(x: 30, y: 3))
    screen.press(.enter)
    #expect(removed == [1, 3] && selection.value == 3)
  }

  @Test func menusKeepTheirLook() {
    let screen = TestScreen(Menu("Edit", commands: [Command("Copy") {}]).rowStyle(Numbered()))
    screen.press(.enter)
    #expect(screen.text.contains("▸ Copy"))
  }

  @Test func aTintedSelectionKeepsTheHuesOfItsInks() {
    let list = List([1], id: \.self, selection: .constant(1)) { _ in
      Text("+").foreground(.tone(.success)) + Text("-").foreground(.tone(.error))
    }
    func hasTwoInks(_ view: some View, in theme: Theme) -> Bool {
      let frame = TestScreen(view, theme: theme).frame
      return frame.style(at: Point(x: 2, y: 0))?.foreground
        != frame.style(at: Point(x: 3, y: 0))?.foreground
    }
    var tinted = Theme.standard
    tinted.components.selectionStyle = .tinted
    #expect(!hasTwoInks(list, in: .standard))
    #expect(hasTwoInks(list, in: tinted) && hasTwoInks(list.rowStyle(.tinted), in: .standard))
  }

  private struct PaintedRowStyle: RowStyle {
    func makeBody(configuration: Configuration) -> some View {
      HStack(spacing: 0) {
        Text("no\(configuration.index)")
        configuration.defaultBody
      }
      .background(.surface)
    }
  }

  @Test func theFocusShowsInTheGutterWhileNoRowIsSelected() {
    let list = List(["api", "web"], id: \.self, selection: .constant(String?.none)) { Text($0) }
    let screen = TestScreen(list.rowStyle(PaintedRowStyle()))
    #expect(screen.text.hasPrefix("no0▹ api"))
    let table = Table(["api"], id: \.self) { TableColumn<String>("Name") { $0 } }
    #expect(TestScreen(table.rowStyle(PaintedRowStyle())).text.contains("no0▹ api"))
    #expect(TestScreen(table.rowStyle(Numbered())).text.contains("..0▹api"))
  }
}
