import Synchronization
import TestSupport
import Testing
import TintproofTesting
import TintproofUI

@MainActor
struct MarkdownStreamTests {
  /// Counts the lines that it is given, and finds nothing in them.
  private final class CountingHighlighter: Highlighter {
    let count: Mutex<Int> = Mutex(0)
    let initialState: Int = 0

    func spans(in line: Substring, state: inout Int) -> [SyntaxSpan] {
      count.withLock { $0 += 1 }
      return []
    }
  }

  /// The rows of a view, with the escape sequences for their colours.
  private func rows(of view: some View, width: Int = 40) -> [Substring] {
    let height = view.fittingHeight(width: width)
    guard height > 0 else { return [] }
    return view.rendered(size: Size(width: width, height: height)).ansi
      .split(separator: "\n", omittingEmptySubsequences: false).dropLast()
  }

  private func parts(of tokens: some Sequence<String>) -> [Markdown] {
    var stream = MarkdownStream()
    return tokens.compactMap { stream.append($0) } + [stream.finish()]
  }

  private func lines(of parts: [Markdown]) -> [String] {
    parts.flatMap { part -> [String] in
      let height = part.fittingHeight(width: 40)
      let text = part.rendered(size: Size(width: 40, height: height)).text
      return text.split(separator: "\n", omittingEmptySubsequences: false).dropLast().map(
        String.init)
    }
  }

  @Test(arguments: [
    "Intro\n\n```swift\n/* one\ntwo\nthree */\nlet a = \"\"\"\nb\n\"\"\"\n```\n```swift\nlet c\n```\nEnd",
    "# Title\n### Small\ntext\n\n<div>\n\n---\n    code\n\n    more\n\n```\n```\n",
    "> [!TIP]\n>\n> One\n>\n> Two\n>\n> Three\n\n> plain\n>\n> quote",
    "1. a\n2. b\n\n3. c\n\n   d\n4. ```c\n   /* x\n   y */\n   z\n   ```\n5. e",
    (7...30).map { "\($0). item\n    - inner\n" }.joined() + "\nAfter",
    "[a]: https://e.org\n\n\u{FEFF}One\r\n\r\n| a | b |\r\n|-|-|\r\n| wide cell | [a] |\r\n\r\n[a]",
    "",
  ])
  func partsLookAsTheWholeTextDoes(text: String) {
    let streamed = parts(of: text.unicodeScalars.map(String.init)).flatMap { rows(of: $0) }
    #expect(streamed == rows(of: Markdown(text)))
  }

  @Test(arguments: UInt64(1)...24)
  func randomDocumentsLookAsTheyDoWhole(seed: UInt64) {
    var random = SeededGenerator(seed: seed)
    let text = RandomMarkdown(seed: seed, blocks: 5).text
    let width = Int.random(in: 16...60, using: &random)
    var rest = text[...]
    let tokens = AnyIterator<String> {
      let token = rest.prefix(.random(in: 1...30, using: &random))
      rest = rest[token.endIndex...]
      return token.isEmpty ? nil : String(token)
    }
    let streamed = parts(of: tokens).flatMap { rows(of: $0, width: width) }
    #expect(streamed == rows(of: Markdown(text), width: width), "\(text)")
  }

  @Test(arguments: [
    ("```\n", "code\n", 2), ("", "- item\n", 12), ("- a\n", "  - inner\n", 13), ("", "> a\n>\n", 2),
  ])
  func theOpenPartStaysShort(opening: String, line: String, limit: Int) {
    var stream = MarkdownStream()
    _ = stream.append(opening)
    for _ in 0..<40 {
      _ = stream.append(line)
      #expect(Markdown(stream).fittingHeight(width: 40) <= limit)
    }
  }

  @Test func eachLineOfCodeIsHighlightedOnlyAFewTimes() {
    let highlighter = CountingHighlighter()
    for part in parts(of: ["```x\n"] + repeatElement("line\n", count: 100)) {
      _ = part.highlighters { _ in highlighter }.fittingHeight(width: 40)
    }
    #expect((100...400).contains(highlighter.count.withLock { $0 }))
  }

  @Test func aLongTableGoesOnUnderANewHeader() {
    let shown = lines(of: parts(of: ["|Name|\n|-|\n"] + (1...210).map { "|\($0)|\n" }))
    #expect(shown.count { $0 == "Name" } == 2)
    #expect(shown.compactMap { Int($0) } == Array(1...210))
  }

  @Test func aLongParagraphIsSplitWithNoGap() {
    let words = (1...130).map { String(repeating: "w", count: 35) + "\($0)" }
    let parts = parts(of: words.map { $0 + "\n" })
    #expect(parts.count == 2)
    #expect(lines(of: parts) == words)
  }

  @Test func aLinkThatIsDefinedTooLateStaysAsWritten() {
    let parts = parts(of: ["See [a].\n\n", "More\n\n", "[a]: https://e.org\n\n", "Now [a]."])
    #expect(lines(of: parts) == ["See [a].", "", "More", "", "Now a."])
  }

  @Test func theOpenPartShowsItsEndInTooLittleRoom() {
    var stream = MarkdownStream()
    _ = stream.append("- one\n- two\n- thr")
    #expect(
      Markdown(stream).rendered(size: Size(width: 20, height: 2)).text == "  • two\n  • thr\n")
  }

  @Test func aFinishedStreamStartsAfresh() {
    var stream = MarkdownStream()
    _ = stream.append("One\n\n```\nopen")
    _ = stream.finish()
    _ = stream.append("Two")
    #expect(lines(of: [stream.finish()]) == ["Two"])
  }
}
