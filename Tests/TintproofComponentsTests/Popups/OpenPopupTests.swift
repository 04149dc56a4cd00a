import TestSupport
import Testing
import TintproofTesting
import TintproofUI

@MainActor
struct OpenPopupTests {
  @Test(arguments: ["menu", "picker", "date", "palette"], ["en", "ar"])
  func escapeLeavesItAfterAnyKeysAtAnySize(kind: String, locale: String) throws {
    let screen = TestScreen(view(kind), options: ViewOptions(locale: locale))
    let opener = try #require(screen.focused).role
    screen.press(.space)
    #expect(screen.focused?.role != opener)
    let keys: [Key] = [.up, .down, .left, .right, .home, .end, .pageUp, .pageDown, "]", "[", "東"]
    var generator = SeededGenerator(seed: 11)
    for step in 0..<60 {
      let width = step < 8 ? step : Int.random(in: 0...40, using: &generator)
      screen.resize(to: Size(width: width, height: step % 13))
      screen.press(keys[Int.random(in: keys.indices, using: &generator)])
    }
    screen.resize(to: Size(width: 80, height: 24))
    screen.press(.escape)
    #expect(screen.focused?.role == opener)
  }

  @ViewBuilder private func view(_ kind: String) -> some View {
    let titles = ["東京", "", "Line\nbreak", "Oregon"]
    let isOpen = Box(false)
    let commands = titles.map { Command($0, subtitle: $0, group: $0, shortcut: $0) {} }
    if kind == "menu" {
      Menu("Actions", commands: [.separator] + commands)
    } else if kind == "picker" {
      Picker("Region", selection: .constant("Oregon"), options: titles)
    } else if kind == "date" {
      DateField("Due", date: .constant(CalendarDate.latest))
    } else {
      Button("Open") { isOpen.value = true }
        .commandPalette(isPresented: isOpen.binding, commands: commands)
    }
  }
}
