import Testing
import Tintproof
import TintproofRender
import TintproofTesting
import TintproofViews

@MainActor
struct LinkTests {
  let text =
    Text("See ") + Text("the guide").link("https://a.example") + Text(" or ")
    + Text("news").link("https://b.example")

  @Test func aWrappedLinkIsOneStopAndIsCopiedByDefault() {
    let screen = TestScreen(text, size: Size(width: 8, height: 4))
    #expect(screen.controls.map(\.value) == ["https://a.example", "https://b.example"])
    screen.press(.tab, .enter)
    #expect(screen.clipboard == "https://b.example")
  }

  @Test func anAppDecidesWhatFollowingDoes() throws {
    var opened: [String] = []
    try TestScreen(text.environment(\.openLink) { opened.append($0) }).click("news")
    #expect(opened == ["https://b.example"])
  }

  @Test func anAddressCannotEscapeItsSequence() {
    let ansi = Text("a").link("x\u{1b}\\\u{7}é").rendered(size: Size(width: 1, height: 1)).ansi
    #expect(ansi.hasPrefix("\u{1b}]8;;x%1B\\%07%C3%A9\u{1b}\\"))
    #expect(ansi.contains("a\u{1b}]8;;\u{1b}\\"))
  }
}
