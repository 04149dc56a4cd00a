import Testing
import TintproofTesting
import TintproofUI

@MainActor
struct MenuTests {
  private let chosen: Box<[String]> = Box([])

  private func openMenu() -> TestScreen {
    func command(_ title: String) -> Command { Command(title) { chosen.value.append(title) } }
    let commands = [
      command("Rename"), command("Promote").disabled(), .separator, command("Keep"),
      command("Delete").destructive(),
    ]
    let screen = TestScreen(Menu("Actions", commands: commands))
    screen.press(.enter)
    return screen
  }

  @Test(arguments: [
    ([Key.enter], ["Rename"]), ([.down, .space], ["Keep"]), ([.end, .enter], ["Delete"]),
    (["d", .enter], ["Delete"]), ([.end, "k", .up, .down, .enter], ["Keep"]),
    (["p", .enter], ["Rename"]), ([.escape], []), ([.tab], []),
  ])
  func keysChooseAndClose(keys: [Key], expected: [String]) {
    let screen = openMenu()
    for key in keys { screen.press(key) }
    #expect(chosen.value == expected)
    #expect(screen.focused?.role == .button)
  }

  @Test func oneClickChoosesUnlessTheRowIsDisabled() {
    let screen = openMenu()
    for y in 3...5 { screen.click(at: Point(x: 6, y: y)) }
    #expect(chosen.value == ["Keep"])
  }

  @Test func anEmptyMenuSaysSo() {
    let screen = TestScreen(Menu("Actions", commands: []))
    screen.press(.enter, .down, "a", .enter)
    #expect(screen.text.contains("Nothing to choose"))
  }
}
