import Observation
import Synchronization
import TestSupport
import Testing
import TintproofTesting
import TintproofUI

@MainActor
struct MarkdownPropertyTests {
  @Observable
  final class Reply {
    var text: String = ""
    var document: MarkdownDocument = MarkdownDocument(isArriving: true)

    func append(_ token: String) {
      text += token
      document.append(token)
    }
  }

  private struct ReplyView: View {
    let reply: Reply
    let passesString: Bool

    var body: some View {
      passesString ? Markdown(reply.text, isArriving: true) : Markdown(reply.document)
    }
  }

  /// Counts the lines that it is given, and finds nothing in them.
  private final class CountingHighlighter: Highlighter {
    let count: Mutex<Int> = Mutex(0)
    let initialState: Int = 0

    func spans(in line: Substring, state: inout Int) -> [SyntaxSpan] {
      count.withLock { $0 += 1 }
      return []
    }
  }

  /// Rows are printed in pages, and at the width that the content asks for.
  private func text(of view: some View, width: Int) -> String {
    let height = view.fittingHeight(width: width)
    return stride(from: 0, to: height, by: Frame.sizeLimit.height).map { top in
      view.frame(height: .fill).drawing { canvas, content, _ in
        content.draw(on: canvas[Rect(x: 0, y: -top, width: canvas.size.width, height: height)])
      }
      .rendered(size: Size(width: width, height: min(height - top, Frame.sizeLimit.height))).text
    }.joined()
  }

  @Test(arguments: 0..<12 as Range<UInt64>)
  func noWordIsLostAtAnyWidth(seed: UInt64) {
    let sample = RandomMarkdown(seed: seed, blocks: 3)
    let view = Markdown(MarkdownDocument(sample.text))
    let written = sample.words.joined()
    for width in [2, 3, 7, 100] + Array(stride(from: 8 + Int(seed) % 4, to: 48, by: 4)) {
      let drawn = text(of: view, width: width).filter { $0.isNumber || $0 == "語" }
      guard sample.text.contains("|") else {
        #expect(drawn == written, "at \(width) columns")
        continue
      }
      // Wrapped cells interleave, and records repeat their headers.
      for character in Set(written) {
        #expect(drawn.count { $0 == character } >= written.count { $0 == character }, "at \(width)")
      }
    }
  }

  @Test(arguments: [2, 12, 30, 80])
  func deepNestingShowsEveryWord(width: Int) {
    let text = (0..<30).map { String(repeating: "> - ", count: $0) + "w\($0)" }
    let drawn = self.text(of: Markdown(text.joined(separator: "\n\n")), width: width)
    #expect(drawn.filter { $0.isLetter || $0.isNumber } == (0..<30).map { "w\($0)" }.joined())
  }

  /// A view that is measured in one width is drawn in the width that it asked for.
  @Test(arguments: 0..<30 as Range<UInt64>)
  func theWidthThatItAsksForGivesTheSameRows(seed: UInt64) {
    let view = Markdown(RandomMarkdown(seed: seed, blocks: 1).text)
    var asked = 0
    let offered = view.drawing { canvas, content, _ in
      asked = canvas.size.width
      content.draw(on: canvas)
    }.wholeFrame(width: 60)
    #expect(view.wholeFrame(width: asked).trimmedLines == offered.trimmedLines)
  }

  @Test(arguments: 0..<10 as Range<UInt64>)
  func streamingDrawsTheSameAsTheWhole(seed: UInt64) {
    var random = SeededGenerator(seed: seed)
    var rest = RandomMarkdown(seed: seed, blocks: 3).text.prefix(500)
    let size = Size(width: [13, 24, 44][Int(seed) % 3], height: 70)
    let reply = Reply()
    let screen = TestScreen(
      ReplyView(reply: reply, passesString: seed.isMultiple(of: 2)).inert(), size: size)
    while !rest.isEmpty {
      let token = rest.prefix(.random(in: 1...12, using: &random))
      rest = rest[token.endIndex...]
      reply.append(String(token))
      let whole = Markdown(reply.text, isArriving: true).inert().rendered(size: size)
      guard screen.frame.snapshot != whole.snapshot else { continue }
      Issue.record("\(reply.text)\nis drawn as\n\(screen.text)\nand not as\n\(whole.text)")
      return
    }
  }

  /// Scraps of markup change the kind and the nesting of the last blocks in every way.
  @Test(arguments: 0..<8 as Range<UInt64>)
  func streamingScrapsDrawTheSameAsTheWhole(seed: UInt64) {
    let scraps = [
      "\n", "\n", "\n\n", "- ", "98. ", "> ", "  ", "```", "a|b\n-|-\n", "|", "word", "[x] ", "# ",
      "[!TIP]", "[a]", "\n[a]: http://e.org\n", "<p>", "---", "語", "\u{301}", "\u{200b}", "\t",
    ]
    var random = SeededGenerator(seed: seed)
    let size = Size(width: [1, 11, 17, 26][Int(seed) % 4], height: 60)
    let reply = Reply()
    let screen = TestScreen(ReplyView(reply: reply, passesString: false).inert(), size: size)
    for _ in 0..<60 {
      reply.append(scraps.randomElement(using: &random) ?? "")
      let whole = Markdown(reply.text, isArriving: true).inert().rendered(size: size)
      #expect(screen.text == whole.text, "after \(reply.text.debugDescription)")
    }
  }

  @Test(arguments: ["", "> ", "- "])
  func streamingHTMLDrawsTheSameAsTheWhole(container: String) {
    let indent = container == "- " ? "  " : container
    let html = "<div>\n\n<h1>a</h1>\n<p><b>b</b>\n\n</div>\n\n<p>c<x>\n\nd"
    let size = Size(width: 20, height: 14)
    let reply = Reply()
    let screen = TestScreen(ReplyView(reply: reply, passesString: false), size: size)
    for character in container + html.replacing("\n", with: "\n" + indent) {
      reply.append(String(character))
      let whole = Markdown(reply.text, isArriving: true).rendered(size: size)
      #expect(screen.text == whole.text, "after \(reply.text.debugDescription)")
    }
  }

  @Test func finishedRowsDoNotMove() {
    let items = (1...11).map { "\($0). step\n" }.joined()
    let reply = Reply()
    let screen = TestScreen(
      ReplyView(reply: reply, passesString: false), size: Size(width: 24, height: 24))
    var finished: [String] = []
    for character in "## Plan\n\nDo **all** of `these` in the order given:\n\n\(items)\nDone." {
      reply.append(String(character))
      let rows = screen.frame.trimmedLines.reversed().drop(while: \.isEmpty).reversed()
      #expect(rows.starts(with: finished), "after \(reply.text)")
      if character == "\n" { finished = Array(rows) }
    }
    #expect(finished.count == 16)
  }

  @Test func aNarrowerWindowWrapsTextThatArrivesLater() {
    let reply = Reply()
    reply.append("one")
    let screen = TestScreen(ReplyView(reply: reply, passesString: false))
    screen.resize(to: Size(width: 8, height: 2))
    #expect(screen.frame.trimmedLines == ["one", ""])
    reply.append(" two three")
    #expect(screen.frame.trimmedLines == ["one two", "three"])
  }

  @Test func textThatIsReplacedIsParsedAgain() {
    let reply = Reply()
    let screen = TestScreen(ReplyView(reply: reply, passesString: true))
    for text in ["one\n\ntwo", "uno\n\ntwo", "eins\n\ntwo", "é", "e\u{301}x", ""] {
      reply.text = text
      #expect(screen.text.filter(\.isLetter) == text.filter(\.isLetter))
    }
  }

  @Test(arguments: [false, true])
  func aTokenDoesNotLayOutWhatIsAboveIt(passesString: Bool) {
    let highlighter = CountingHighlighter()
    let reply = Reply()
    reply.append(String(repeating: "```x\na\n```\n", count: 200))
    reply.append("- > ```x\n" + String(repeating: "  > b\n", count: 1000))
    let view = ScrollView { ReplyView(reply: reply, passesString: passesString) }
    let screen = TestScreen(view.highlighters { _ in highlighter })
    #expect(highlighter.count.withLock { $0 } >= 1200)

    highlighter.count.withLock { $0 = 0 }
    reply.append("  > last\n")
    screen.press(.end)
    #expect(screen.text.contains("last"))
    #expect(highlighter.count.withLock { $0 } < 100)
  }
}
