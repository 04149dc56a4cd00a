import Testing
import TintproofTesting
import TintproofUI

@MainActor
struct DisclosureGroupTests {
  private let isOpen: Box<Bool> = Box(false)
  private let still: ViewOptions = ViewOptions(reducesMotion: true)

  /// Eight rows of content, above a button that shows how tall the group is.
  private var hosts: some View {
    VStack {
      DisclosureGroup("Hosts", detail: "8 live", isExpanded: isOpen.binding) {
        ForEach(1..<9) { Button("web-\($0)", variant: .plain) {} }
      }
      Button("Save") {}
    }
  }

  private func shownRows(on screen: TestScreen) throws -> Int {
    try screen.control("Save").frame.y - 1
  }

  @Test func keysAndClicksOpenAndCloseAGroupWithNoBinding() throws {
    var builds = 0
    let content = { () -> Text in
      builds += 1
      return Text("Timeout")
    }
    let group = DisclosureGroup("Advanced", content: content)
    let screen = TestScreen(group, options: still)
    #expect(screen.text.hasPrefix("▸ Advanced") && builds == 0)
    screen.press(.right, .right)
    #expect(screen.text.hasPrefix("▾ Advanced ◂\n  Timeout") && screen.focused?.value == "expanded")
    screen.press(.left, .left)
    #expect(!screen.text.contains("Timeout") && screen.focused?.value == "collapsed")
    screen.press(.enter, .space)
    try screen.click("Advanced")
    #expect(screen.text.contains("Timeout") && !screen.isAnimating)
  }

  @Test(arguments: [true, false])
  func closingAroundTheFocusMovesItToTheHeading(reducesMotion: Bool) {
    isOpen.value = true
    let screen = TestScreen(hosts, options: ViewOptions(reducesMotion: reducesMotion))
    #expect(screen.text.hasPrefix("▾ Hosts  8 live") && !screen.isAnimating)
    screen.press(.tab, .tab)
    isOpen.value = false
    #expect(screen.focused?.label == "Hosts")
    screen.press(.tab)
    #expect(screen.focused?.label == "Save")
  }

  @Test func itOpensOverTheNormalDurationAndTakesKeysMeanwhile() throws {
    var theme = Theme.standard
    theme.motion.normal = .seconds(1)
    let screen = TestScreen(hosts, theme: theme)
    screen.press(.enter, .tab, .tab)
    #expect(try shownRows(on: screen) == 1 && screen.focused?.label == "web-2")
    // A quarter of the way is left after half the time.
    screen.advance(by: .milliseconds(500))
    #expect(try shownRows(on: screen) == 6)
    isOpen.value = false
    #expect(try shownRows(on: screen) == 6)
    screen.advance(by: .seconds(1))
    #expect(try shownRows(on: screen) == 0 && !screen.isAnimating)
  }

  @Test func aZeroTokenOpensItAtOnce() throws {
    var theme = Theme.standard
    theme.motion.normal = .zero
    let screen = TestScreen(hosts, theme: theme)
    screen.press(.enter)
    #expect(try shownRows(on: screen) == 8 && !screen.isAnimating)
  }

  @Test(arguments: [true, false])
  func aScrollViewShowsWhatHasOpened(reducesMotion: Bool) {
    let view = ScrollView {
      VStack {
        ForEach(0..<9) { Text("Note \($0)") }
        hosts
      }
    }
    let screen = TestScreen(
      view, size: Size(width: 30, height: 10), options: ViewOptions(reducesMotion: reducesMotion))
    screen.press(.enter)
    screen.advance(by: .seconds(1))
    #expect(screen.text.contains("Hosts") && screen.text.contains("web-6"))
  }

  @Test func rightToLeftMirrorsTheMarkAndTheArrows() {
    let screen = TestScreen(
      hosts.environment(\.layoutDirection, .rightToLeft).environment(\.glyphSet, .ascii),
      options: still)
    #expect(screen.text.contains("8 live  Hosts <"))
    screen.press(.left)
    #expect(isOpen.value)
  }
}
