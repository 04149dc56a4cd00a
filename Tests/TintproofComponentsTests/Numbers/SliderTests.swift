import Testing
import TintproofTesting
import TintproofUI

@MainActor
struct SliderTests {
  @Test(arguments: [
    (0.2, Key.right, 0.21), (0.29, "+", 0.3), (0.2, .shift(.right), 0.3), (0.2, .pageDown, 0.1),
    (0.234, .left, 0.23), (0.234, .right, 0.24), (0.95, .pageUp, 1), (0.5, .home, 0),
    (0.5, .end, 1), (.nan, .right, 0.01), (.infinity, .left, 0.99),
  ])
  func keysLandOnSteps(start: Double, key: Key, end: Double) {
    let value = Box(start)
    TestScreen(Slider("Share", value: value.binding, in: 0...1)).press(key)
    #expect(value.value == end)
  }

  @Test(arguments: [("en", 30, 100, 99), ("ar", 70, 0, 1)])
  func followsTheMouseAndTheMirror(locale: String, pressed: Int, dragged: Int, left: Int) {
    let value = Box(50)
    let screen = TestScreen(
      Slider("Share", value: value.binding, in: 0...100), size: Size(width: 21, height: 4),
      options: ViewOptions(locale: locale))
    screen.click(at: Point(x: 6, y: 0))
    #expect(value.value == 50)
    screen.send(.mouse(Mouse(.press, at: Point(x: 6, y: 1))))
    #expect(value.value == pressed)
    screen.send(.mouse(Mouse(.drag, at: Point(x: 40, y: 3))))
    #expect(value.value == dragged)
    screen.press(.left)
    #expect(value.value == left)
  }

  @Test func bracketsTheMarkedStretches() {
    let slider = Slider("Gain", value: .constant(-0.5), in: -1...1, step: 0.25)
      .marking([-0.6...0, 0.8...0.8, 4...5])
    let screen = TestScreen(slider, size: Size(width: 21, height: 3))
    #expect(screen.text.contains("━━━━━●───────────────\n    └─────┘       ╵"))
    #expect(screen.focused?.value == "-0.50")
  }

  @Test(
    arguments: [0...0, -Double.infinity ... .infinity, 0...1e-300],
    [0, -1, Double.nan, Double.leastNonzeroMagnitude, 1e300])
  func staysInAnyRange(range: ClosedRange<Double>, step: Double) {
    let value = Box(Double.nan)
    let screen = TestScreen(Slider("", value: value.binding, in: range, step: step).marking(range))
    screen.press(.end, .left, .home, .pageUp)
    screen.click(at: Point(x: 9, y: 0))
    #expect(range.contains(value.value))
  }
}
