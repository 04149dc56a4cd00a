import Testing
import TintproofTesting
import TintproofUI

@MainActor
struct ButtonTests {
  @Test func enterSpaceAndAClickPressIt() throws {
    var presses = 0
    let screen = TestScreen(Button("Save") { presses += 1 })
    screen.press(.enter, .space, "x")
    try screen.click("Save")
    #expect(presses == 3)
  }

  @Test func loadingAndDisabledButtonsIgnorePresses() throws {
    var presses = 0
    let screen = TestScreen(
      VStack {
        Button("Saving") { presses += 1 }.loading()
        Button("Save") { presses += 1 }.disabled()
      })
    screen.press(.enter, .tab, .enter)
    try screen.click("Save")
    #expect(presses == 0)
    #expect(screen.focused?.label == "Saving")
  }

  @Test func takingTheFocusMovesNothing() {
    let screen = TestScreen(
      HStack {
        Button("Save") {}
        Button("Close") {}
      })
    #expect(screen.text.hasPrefix("▐▸ Save ◂▌ ▐  Close  ▌"))
    screen.press(.tab)
    #expect(screen.text.hasPrefix("▐  Save  ▌ ▐▸ Close ◂▌"))
  }

  @Test func aFillThatVanishesGetsAnOutline() {
    var theme = Theme.standard
    theme.light[.primary] = theme.light[.background]
    #expect(TestScreen(Button("Save") {}.inert().theme(theme)).text.hasPrefix("[  Save  ]"))
  }
}
