import Testing
import TintproofTesting
import TintproofUI

@MainActor
struct PopoverTests {
  // The screen is 30 by 8, and the panel 8 by 3, with its word two cells in and one down.
  @Test(arguments: [
    (Point(x: 3, y: 0), Point(x: 5, y: 2)), (Point(x: 3, y: 4), Point(x: 5, y: 6)),
    (Point(x: 3, y: 5), Point(x: 5, y: 3)), (Point(x: 28, y: 0), Point(x: 24, y: 2)),
  ])
  func goesBelowOrElseAboveAndStaysOnScreen(anchor: Point, word: Point) throws {
    let view = Text("p9").popover(isPresented: .constant(true)) { Text("fast").identifier("word") }
      .padding(Insets(top: anchor.y, leading: anchor.x))
    let screen = TestScreen(view, size: Size(width: 30, height: 8))
    #expect(try screen.control("word").frame.origin == word)
  }

  @Test(arguments: [Event.key(.escape), .mouse(Mouse(.press, at: Point(x: 2, y: 0)))])
  func closesAndGivesTheFocusBack(event: Event) {
    let isOpen = Box(false)
    let presses = Box(0)
    let screen = TestScreen(
      VStack {
        Button("First") { presses.value += 1 }
        Button("Open") { isOpen.value = true }
          .popover(isPresented: isOpen.binding) { Button("Inside") {} }
      })
    screen.press(.tab, .enter)
    screen.click(at: Point(x: 0, y: 2))
    #expect(screen.focused?.label == "Inside")
    screen.send(event)
    #expect(!isOpen.value && presses.value == 0)
    #expect(screen.focused?.label == "Open")
  }

  @Test func escapeClosesOnlyTheTopmost() {
    let view = Text("Deploys").dialog("Move", isPresented: Box(true).binding) {
      Picker("Region", selection: .constant("Ohio"), options: ["Ohio", "Oregon"])
    }
    let screen = TestScreen(view)
    screen.press(.enter)
    #expect(screen.text.contains("Oregon"))
    screen.press(.escape)
    #expect(screen.focused?.role == .picker)
  }
}
