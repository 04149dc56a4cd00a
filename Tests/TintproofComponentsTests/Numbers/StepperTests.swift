import Testing
import TintproofTesting
import TintproofUI

@MainActor
struct StepperTests {
  @Test(arguments: [
    (3, Key.right, 4), (3, "-", 2), (1, .left, 1), (3, .pageUp, 13), (99, .left, 49),
  ])
  func keysStayInTheRange(start: Int, key: Key, end: Int) {
    let value = Box(start)
    TestScreen(Stepper("Seats", value: value.binding, in: 1...50)).press(key)
    #expect(value.value == end)
  }

  @Test func theSignsTakeClicks() throws {
    let value = Box(1.5)
    let screen = TestScreen(
      Stepper("Memory", value: value.binding, in: 0.5...8, step: 0.5) { "\($0) GB" })
    let box = try screen.control("Memory").frame
    for x in [box.maxX - 3, box.maxX - 3, box.width / 2, 2] { screen.click(at: Point(x: x, y: 1)) }
    #expect(screen.focused?.value == "2.0 GB")
  }

  @Test(arguments: [(Key.right, 8), (.end, Int.max), (.home, Int.min)])
  func takesEveryWholeNumber(key: Key, end: Int) {
    let value = Box(7)
    TestScreen(Stepper("Offset", value: value.binding, in: .min ... .max)).press(key)
    #expect(value.value == end)
  }
}
