import Testing
import TintproofTesting
import TintproofUI

@MainActor
struct ToastTests {
  @Test func eachToastGetsItsFullTimeOnScreen() {
    let toasts = Box(["one", "two", "three", "four"].map { Toast($0) })
    let screen = TestScreen(Button("Save") {}.toasts(toasts.binding))
    #expect(screen.text.contains("three") && !screen.text.contains("four"))
    #expect(screen.focused?.label == "Save")
    screen.advance(by: .seconds(4))
    #expect(screen.text.contains("four") && toasts.value.count == 1)
    screen.advance(by: .seconds(3))
    #expect(screen.text.contains("four"))
    screen.advance(by: .seconds(1))
    #expect(!screen.text.contains("four") && !screen.isAnimating)
  }

  @Test func escapeAndClicksDismiss() throws {
    let toasts = Box(["one", "two", "three"].map { Toast($0, duration: nil) })
    let screen = TestScreen(Button("Save") {}.toasts(toasts.binding))
    screen.press(.escape)
    screen.click(at: try #require(screen.controls.first { $0.label == "three" }).frame.origin)
    #expect(toasts.value.map(\.title) == ["two"] && !screen.isAnimating)
  }
}
