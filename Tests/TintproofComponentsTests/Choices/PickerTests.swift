import Testing
import TintproofTesting
import TintproofUI

@MainActor
struct PickerTests {
  private let region: Box<String?> = Box(nil)

  private func screen() -> TestScreen {
    let options = ["Jakarta", "New Delhi", "New York", "Ohio", "Oregon", "São Paulo"]
    return TestScreen(
      VStack {
        Picker("Region", selection: region.binding, options: options).required()
        Button("Next") {}
      })
  }

  @Test(
    arguments: [
      ("o", "Ohio"), ("oo", "Oregon"), ("ooo", "Ohio"), ("OR", "Oregon"), ("new y", "New York"),
      ("sao", "São Paulo"), ("j", "Jakarta"), ("ox", "Ohio"),
    ], [false, true])
  func typingFindsAnOption(row: (typed: String, found: String), isOpen: Bool) {
    screen().type(isOpen ? "\n\(row.typed)\n" : row.typed)
    #expect(region.value == row.found)
  }

  @Test func aPauseStartsAfresh() {
    let screen = screen()
    screen.type("o")
    screen.advance(by: .seconds(2))
    screen.type("s")
    #expect(region.value == "São Paulo")
  }

  @Test func opensOnItsSelectionAndEscapeKeepsThat() throws {
    region.value = "Ohio"
    let screen = screen()
    try screen.click("Region")
    screen.press(.down)
    #expect(screen.focused?.value == "Oregon")
    screen.press(.escape)
    #expect(screen.focused?.value == "Ohio")
  }

  @Test func openingTheListIsNotLeavingTheField() {
    let screen = screen()
    screen.press(.enter, .escape)
    #expect(!screen.text.contains("✗"))
    screen.press(.tab)
    #expect(screen.text.contains("✗"))
  }

  @Test func aSelectionThatIsNoOptionShowsAsNone() {
    region.value = "Lisbon"
    #expect(screen().text.contains("Choose…"))
  }
}
