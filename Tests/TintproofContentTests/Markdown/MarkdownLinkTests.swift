import Testing
import TintproofTesting
import TintproofUI

@MainActor
struct MarkdownLinkTests {
  private let guide: String = "See [the long guide](https://e.org/g) or <https://e.org/faq>"

  @Test func aWrappedLinkIsOneStopAndEachPartLinks() {
    let screen = TestScreen(Markdown(guide), size: Size(width: 12, height: 6))
    #expect(screen.controls.map(\.value) == ["https://e.org/g", "https://e.org/faq"])
    let links = [(3, 0), (4, 0), (0, 1), (5, 1)].map {
      screen.frame.style(at: Point(x: $0, y: $1))?.link
    }
    #expect(links == [nil, "https://e.org/g", "https://e.org/g", nil])
  }

  @Test func enterAndAClickFollowALink() {
    let screen = TestScreen(Markdown(guide))
    screen.press(.tab, .enter)
    #expect(screen.clipboard == "https://e.org/faq")
    screen.click(at: Point(x: 6, y: 0))
    #expect(screen.clipboard == "https://e.org/g")
  }

  @Test func theKeyHintSaysWhereTheFocusedLinkLeads() {
    let view = VStack {
      Markdown(guide)
      KeyHints()
    }
    #expect(TestScreen(view).text.contains("copy link https://e.org/g"))
  }

  @Test func addressesArePrintedOnRequestAndWithoutColor() {
    let expected = ["See the long guide (https://e.org/g) or https://e.org/faq"]
    #expect(Markdown(guide).showsLinkAddresses().wholeFrame(width: 80).trimmedLines == expected)
    #expect(
      Markdown(guide).wholeFrame(width: 80, options: .init(depth: .mono)).trimmedLines == expected)
  }

  @Test(arguments: ["javascript:run", "file:///etc/hosts", "//e.org", "ssh://e.org", "DATA:x"])
  func anUnsafeAddressIsOnlyText(address: String) {
    let screen = TestScreen(Markdown("[go](\(address))").environment(\.openLink) { _ in })
    #expect(screen.controls.isEmpty)
    #expect(screen.frame.trimmedLines[0] == "go (\(address))")
    #expect(screen.frame.style(at: .zero)?.link == nil)
  }

  @Test func anAddressWithALineBreakIsNotALink() {
    #expect(TestScreen(Markdown("[go](https://e.org/&#10;ls)")).controls.isEmpty)
  }

  @Test func aRelativeLinkNeedsAnAppThatOpensIt() {
    let view = Markdown("[Setup](docs/setup.md)")
    #expect(TestScreen(view).frame.trimmedLines[0] == "Setup (docs/setup.md)")
    var opened: [String] = []
    TestScreen(view.environment(\.openLink) { opened.append($0) }).press(.enter)
    #expect(opened == ["docs/setup.md"])
  }

  @Test func anImageIsItsDescriptionAndABadgeLeadsWhereItsLinkDoes() {
    let screen = TestScreen(
      Markdown("![](https://e.org/a.png) [![CI](https://e.org/b.svg)](https://e.org/ci)"))
    #expect(screen.frame.trimmedLines[0] == "▣\u{a0}image ▣\u{a0}CI")
    #expect(screen.controls.map(\.value) == ["https://e.org/a.png", "https://e.org/ci"])
  }

  /// Five links, with 20 rows of text after each.
  private static let chapters: [String] = (0..<5).map {
    "[link](https://e.org/\($0))" + String(repeating: "\n\ntext", count: 10)
  }

  @Test(arguments: ["one view", "stack", "lazy stack"])
  func tabReachesLinksThatAreOutOfView(layout: String) {
    let view = ScrollView {
      let parts = ForEach(Self.chapters.indices) { Markdown(Self.chapters[$0]) }
      switch layout {
      case "stack": VStack { parts }
      case "lazy stack": LazyVStack { parts }
      default: Markdown(Self.chapters.joined(separator: "\n\n"))
      }
    }
    let screen = TestScreen(view, size: Size(width: 20, height: 12))
    for number in [1, 2, 3, 4, 3, 2, 1, 0].enumerated() {
      screen.press(number.offset < 4 ? .tab : .shift(.tab))
      #expect(screen.focused?.value == "https://e.org/\(number.element)")
      #expect(screen.focused?.frame.isEmpty == false)
    }
  }

  @Test func anArrowScrollsOneRowAndTabGoesOnFromThere() {
    let view = ScrollView { Markdown(Self.chapters.joined(separator: "\n\n")) }
    let screen = TestScreen(view, size: Size(width: 20, height: 12))
    screen.press(.down)
    #expect(!screen.text.contains("link"))
    screen.press(.tab)
    #expect(screen.focused?.value == "https://e.org/1")
  }

  @Test func tabEntersATranscriptWithoutLeavingItsEnd() {
    let view = VStack {
      Button("Clear") {}
      ScrollView {
        LazyVStack {
          ForEach(Self.chapters.indices) { Markdown(Self.chapters[$0]) }
          Markdown("[last](https://e.org/last)")
        }
      }
      .followsEnd()
    }
    let screen = TestScreen(view, size: Size(width: 20, height: 12))
    screen.press(.tab)
    #expect(screen.focused?.value == "https://e.org/last")
    screen.press(.shift(.tab))
    #expect(screen.focused?.value == "https://e.org/4")
  }

  @Test func tabLeavesAfterTheLastLinkAndComesBackToWhatIsInView() {
    let view = VStack {
      ScrollView { Markdown(Self.chapters.prefix(2).joined(separator: "\n\n")) }
      Button("Send") {}
    }
    let screen = TestScreen(view, size: Size(width: 20, height: 12))
    screen.press(.tab, .tab)
    #expect(screen.focused?.label == "Send")
    screen.press(.tab)
    #expect(screen.focused?.value == "https://e.org/1")
  }
}
