import Testing
import TintproofTesting
import TintproofViews

@MainActor
struct InterceptKeyTests {
  /// A field that uses every key, and shows the keys that it got and the hints.
  private struct Field: CanvasView {
    func size(fitting limit: Size, in context: ViewContext) -> Size { Size(width: 60, height: 1) }

    func draw(on canvas: Canvas, in context: ViewContext) {
      let typed = context.state([String]())
      canvas.addControl(Control(.textField, label: ""), keys: [KeyBinding([.enter], "break")]) {
        if case .key(let key) = $0 { typed.value.append("\(key)") }
        return true
      }
      let hints = context.activeKeys.map { "\($0.keys[0])=\($0.label ?? "")" }
      canvas.draw((typed.value + hints).joined(separator: " "))
    }
  }

  @Test func theKeyAndItsHintAreTakenFromTheField() {
    var count = 0
    let screen = TestScreen(
      Field().interceptKey("?", label: "help") { count += 10 }
        .interceptKey(.enter, label: "send") { count += 1 })
    screen.press("a", .enter, "?")
    #expect(screen.words == ["a", "enter=send", "?=help"] && count == 11)
  }

  @Test func aDeclinedKeyReachesTheField() {
    var count = 0
    let screen = TestScreen(Field().interceptKey(.enter, label: "send", when: false) { count += 1 })
    screen.press(.enter)
    #expect(screen.words == ["enter", "enter=break"] && count == 0)
  }

  @Test func theOutermostViewWins() {
    var log: [String] = []
    let screen = TestScreen(
      Field().interceptKey(.up) { log.append("inner") }.interceptKey(.up) { log.append("outer") })
    screen.press(.up)
    #expect(log == ["outer"])
  }

  @Test func itAppliesOnlyWhileTheFocusIsInside() {
    let screen = TestScreen(
      VStack {
        Tally(name: "a")
        Tally(name: "b").interceptKey(.enter) {}
      })
    screen.press(.enter, .tab, .enter)
    #expect(screen.words == ["a1", "b0*"])
  }
}
