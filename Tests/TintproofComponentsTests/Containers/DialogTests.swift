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
}
