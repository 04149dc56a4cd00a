import Testing
import TintproofTesting
import TintproofUI

@MainActor
struct ChipTests {
  @Test func theCrossRemovesAndTheRestSelects() {
    let isOn = Box(false)
    let removals = Box(0)
    let screen = TestScreen(Chip("eu", isSelected: isOn.binding) { removals.value += 1 })
    screen.click(at: Point(x: 4, y: 0))
    #expect(isOn.value && screen.text.contains("✓ eu ×"))
    screen.click(at: Point(x: 7, y: 0))
    #expect(isOn.value && removals.value == 1)
    screen.press(.space, .backspace)
    #expect(!isOn.value && removals.value == 2)
  }
}
