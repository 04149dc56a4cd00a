import Testing
import TintproofCatalog
import TintproofTesting
import TintproofUI

@MainActor
struct KnobTests {
  func open(_ name: String, options: ViewOptions = ViewOptions()) throws -> TestScreen {
    let page = try #require(CatalogPage.all.first { $0.id == "components/\(name)" })
    return TestScreen(page.view, size: Size(width: 55, height: 60), options: options)
  }

  @Test func theComponentAndItsCodeFollowTheKnobs() throws {
    let screen = try open("button")
    screen.press("c")
    #expect(screen.clipboard == #"Button("Deploy") {}"#)
    screen.press(.tab, .right, .tab, .right, .tab, .tab, .left, "c")
    #expect(
      screen.clipboard == """
        Button("Deploy", variant: .secondary) {}
          .size(.large)
          .disabled()
        """)
    #expect(try !screen.control("Deploy").isEnabled)
    #expect(screen.focused?.label == "state")
  }

  @Test(arguments: ["en", "ar"])
  func theLeadingArrowTurnsBack(locale: String) throws {
    let screen = try open("button", options: ViewOptions(locale: locale))
    let knob = try screen.control("variant").frame
    screen.click(at: Point(x: locale == "ar" ? knob.maxX - 1 : knob.x, y: knob.y))
    #expect(try screen.control("variant").value == "plain")
  }

  @Test(arguments: [
    (#"say "hi""#, #""say \"hi\"""#), (#"\(x) \"#, #""\\(x) \\""#), ("it's 東京", #""it's 東京""#),
    ("a\u{202E}b", #""a\u{202e}b""#), ("a\u{1B}\0\t\r\n", #""a\u{1b}\u{0}\t\u{d}\u{a}""#),
    ("", "\"\""),
  ])
  func textBecomesAStringLiteral(text: String, literal: String) {
    let example = Example.tryIt { Sample("Text", $0.text("label", text).literal) { Text("") } }
    #expect(example.code == "Text(\(literal))")
  }

  @Test func tabReachesCodeWhereCIsTypedAndCopyingSaysSoBriefly() throws {
    let screen = try open("text-field")
    screen.press("c")
    #expect(screen.clipboard == nil)
    try screen.focus("Copy the code")
    screen.press(.enter)
    #expect(screen.clipboard?.hasSuffix(#"TextField("Service", text: $text)"#) == true)
    #expect(screen.text.contains("✓ copied"))
    screen.advance(by: .seconds(3))
    #expect(!screen.text.contains("copied") && !screen.isAnimating)
  }
}
