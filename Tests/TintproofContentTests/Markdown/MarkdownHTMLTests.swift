import Testing
import TintproofTesting
import TintproofUI

@MainActor
struct MarkdownHTMLTests {
  private static let readme: String = """
    <div align="center">

    <h2>Acme &amp; Co</h2>
    <p>
      <a href="https://e.org/ci?a=1&amp;b=2">
        <img src="https://e.org/ci.svg"
          alt='Build > passing' hidden width=20>
      </a>
      <picture><source srcset="dark.svg"><IMG SRC="https://e.org/logo.svg"/></picture><br>
      <b>Fast</b> deploys
    </p>

    </div>

    Text
    """

  private func lines(_ text: String) -> [String] {
    Markdown(text).wholeFrame(width: 30).trimmedLines.map { $0.replacing("\u{a0}", with: " ") }
  }

  @Test func badgesAreImagesAndLinks() {
    #expect(
      lines(Self.readme) == [
        "Acme & Co " + String(repeating: "─", count: 20), "", "▣ Build > passing ▣ image",
        "Fast deploys", "", "Text",
      ])
    #expect(
      TestScreen(Markdown(Self.readme)).controls.map(\.value) == [
        "https://e.org/ci?a=1&b=2", "https://e.org/logo.svg",
      ])
  }

  @Test(arguments: [
    ("Press <kbd>Esc</kbd>, <em>then</em> go", "Press Esc, then go"),
    ("**Press [<kbd>Esc</kbd>](#keys)**", "Press Esc"),
    ("2<sup>10</sup> <sub>small</sub>", "2^10 small"),
    ("Use a <b> tag, or Set<i>", "Use a <b> tag, or Set<i>"),
    ("an <img> and <x>y</x>", "an <img> and <x>y</x>"),
    ("<p>a < b <!-- c --> <a href=\"", "a < b <!-- c --> <a href=\""),
    ("<p><blink>a</blink></p>", "<p><blink>a</blink></p>"),
    ("<p><span hidden>a</span></p>", "a"),
    ("<a href='javascript:x'>a</a>", "a (javascript:x)"),
  ])
  func noWordIsHidden(html: String, expected: String) {
    #expect(lines(html) == [expected])
  }

  @Test func everyLineOfACommentIsMuted() {
    let frame = Markdown("<!--\nnote\n-->\n\ntext").wholeFrame(width: 10)
    let styles = [0, 1, 4].map { frame.style(at: Point(x: 0, y: $0)) }
    #expect(frame.trimmedLines == ["<!--", "note", "-->", "", "text"])
    #expect(styles[0] == styles[1] && styles[1] != styles[2])
  }

  @Test(arguments: [200, 201])
  func aLongBlockIsShownAsWritten(count: Int) {
    #expect(
      lines(String(repeating: "<p>a</p>\n", count: count))[0] == (count > 200 ? "<p>a</p>" : "a"))
  }

  @Test func deepTagsKeepTheirWords() {
    let html =
      "<p>" + String(repeating: "<b>", count: 300) + "é" + String(repeating: "</b>", count: 300)
    #expect(lines(html).joined().contains("é"))
  }
}
