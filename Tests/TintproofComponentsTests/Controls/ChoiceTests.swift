import Testing
import TintproofTesting
import TintproofUI

@MainActor
struct ChoiceTests {
  @Test func aCheckboxTicksOnSpaceAndAClick() throws {
    let isOn = Box(false)
    let screen = TestScreen(Checkbox("Agree", isOn: isOn.binding))
    screen.press(.space)
    #expect(try screen.control("Agree").value == "checked")
    try screen.click("Agree")
    #expect(!isOn.value)
  }

  @Test func aToggleSwitchesOnEnter() {
    let isOn = Box(false)
    let screen = TestScreen(Toggle("Canary", isOn: isOn.binding))
    #expect(screen.text.hasPrefix("○──"))
    screen.press(.enter)
    #expect(isOn.value && screen.text.hasPrefix("━━●"))
  }
}
