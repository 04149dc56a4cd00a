import Testing
import TintproofTesting
import TintproofUI

@MainActor
struct CommandPaletteTests {
  private let chosen: Box<String?> = Box(nil)
  private let isOpen: Box<Bool> = Box(true)

  private func palette(_ titles: [String]) -> TestScreen {
    let commands = titles.map { title in
      Command(title, group: title.contains("invoice") ? "Billing" : "") { chosen.value = title }
    }
    return TestScreen(Text("Home").commandPalette(isPresented: isOpen.binding, commands: commands))
  }

  @Test(arguments: [
    ("", "Scrub logs"), ("rb", "Roll back"), ("ROLL", "Roll back"), ("theme dark", "Dark theme"),
    ("billing", "New invoice"), ("sao", "Move to São Paulo"), ("save", "Save"), ("j", "Join"),
  ])
  func theBestMatchComesFirst(query: String, title: String) {
    let screen = palette([
      "New invoice", "Scrub logs", "Roll back", "Dark theme", "Move to São Paulo", "Save as",
      "Save", "Join",
    ])
    screen.type(query + "\n")
    #expect(chosen.value == title && !isOpen.value)
  }

  @Test func marksTheLettersThatStartWords() throws {
    let screen = palette(["Reset the theme"])
    screen.type("rth")
    let frame = screen.frame
    let row = try #require(screen.controls.last).frame
    let marked = (0..<15).filter {
      frame.style(at: Point(x: row.x + 2 + $0, y: row.y))?.attributes.contains(.underline) == true
    }
    #expect(marked == [0, 6, 7])
  }

  @Test func saysWhenNothingMatches() {
    let screen = palette(["Roll back"])
    screen.type("zz\n")
    #expect(screen.text.contains("No command matches") && isOpen.value)
    screen.press(.escape)
    #expect(chosen.value == nil && !isOpen.value)
  }

  @Test func findsOneOfAThousandAndStartsFromTheTopAfterTyping() {
    let screen = palette((0..<1000).map { "Restart worker \($0)" })
    screen.press(.pageDown)
    screen.paste("rw 99")
    screen.press(.down, .control("n"), .up, .enter)
    #expect(chosen.value == "Restart worker 990")
  }
}
