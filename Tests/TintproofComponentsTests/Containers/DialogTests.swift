import Testing
import TintproofTesting
import TintproofUI

@MainActor
struct DialogTests {
  @Test func trapsTheFocusAndGivesItBack() throws {
    let isOpen = Box(false)
    var outerKeys = 0
    let view = VStack {
      Button("First") {}
      Button("Open") { isOpen.value = true }
    }
    .dialog("Delete?", isPresented: isOpen.binding) {
      Button("Keep") {}
      Button("Delete") {}
    }
    let screen = TestScreen(view.onKey("x") { outerKeys += 1 })
    screen.press(.tab, .enter, .tab, .tab, "x")
    try screen.click("First")
    #expect(screen.focused?.label == "Keep" && outerKeys == 0)
    #expect(screen.frame.style(at: Point(x: 3, y: 0))?.pair == .behindDialog)
    screen.press(.escape)
    #expect(!isOpen.value && screen.focused?.label == "Open")
  }

  /// The dialog's border is a row in from the top, and its shadow takes the row under it.
  @Test(arguments: 0...2) func aTallDialogLeavesTheFooterAlone(rows: Int) {
    let view = Text(
      Array(repeating: String(repeating: "x", count: 30), count: 12).joined(separator: "\n")
    )
    .dialog("Terms", isPresented: .constant(true)) { ForEach(0..<40) { Text("Clause \($0)") } }
    let lines = TestScreen(view.reservingFooter(rows: rows), size: Size(width: 30, height: 12))
      .frame.lines
    #expect(lines.lastIndex { $0.contains("╰") } == 10 - rows)
    #expect(lines.dropFirst().count { $0.allSatisfy { $0 == "x" } } == rows)
  }
}
