import Foundation
import Testing
import TintproofText

@Suite struct MarkdownStreamingTests {
  @Test(arguments: ["\n", "\r\n"])
  func `text split anywhere is parsed as it is whole`(ending: String) {
    var generator = MarkdownGenerator(seed: 1)
    for _ in 0..<60 {
      let text = "\u{FEFF}" + generator.document().replacingOccurrences(of: "\n", with: ending)
      let bytes = Array(text.utf8)
      var document = MarkdownDocument(isArriving: true)
      var end = 0
      while end < bytes.count {
        let piece = bytes[end...].prefix(generator.number(in: 0...24))
        end = piece.endIndex
        document.append(bytes: piece)
        var whole = MarkdownDocument(isArriving: true)
        whole.append(bytes: bytes[..<end])
        #expect(document == whole, "\(text)")
      }
      document.isArriving = false
      #expect(document == MarkdownDocument(text), "\(text)")
    }
  }

  @Test(arguments: ["word ", "word\n"])
  func `a giant paragraph is shown in steps, and whole when it ends`(token: String) {
    var text = String(repeating: token, count: 2_000)
    var document = MarkdownDocument(text, isArriving: true)
    var steps = 0
    for _ in 0..<2_000 {
      let before = document.blocks
      document.append(token)
      text += token
      if document.blocks.commonPrefixCount(with: before) == 0 { steps += 1 }
    }
    // To double in steps of a thirty-second takes ln 2 / ln (32/31), or 22, of them.
    #expect((20...23).contains(steps))
    var finished = document
    finished.isArriving = false
    #expect(finished == MarkdownDocument(text))
    document.append("\n\n")
    #expect(document.blocks == finished.blocks)
  }

  @Test func `a late definition reaches finished and open blocks as an early one does`() {
    let uses = "[a]\n\n|[a]|\n|-|\n|x|\n\n> - # [a]\n> - [[a]](/x '[b]')\n>\n>   "
    var document = MarkdownDocument(uses)
    let before = document
    for line in ["[a]: /1\n", "\n", "[b]: /2\n", "\n"] { document.append(line) }
    let early = MarkdownDocument("[a]: /1\n[b]: /2\n\n" + uses + "[a]: /1")
    #expect(document == early)
    #expect(MarkdownHTML.of(document).contains("<a href=\"/2\">b</a>"))
    #expect(before == MarkdownDocument(uses))
  }

  @Test func `the common prefix ends at the first block that changed`() {
    let paragraphs = (0..<200).map { $0 == 70 ? "[late]\n\n" : "text \($0)\n\n" }
    var document = MarkdownDocument(paragraphs.joined() + "last")
    let before = document.blocks
    #expect(document.blocks.commonPrefixCount(with: before) == 201)
    document.append(" word\n\n")
    #expect(document.blocks.commonPrefixCount(with: before) == 200)
    document.append("[late]: /url")
    #expect(document.blocks.commonPrefixCount(with: before) == 70)
  }

  @Test(arguments: [
    ("a **b", "a **b**"), ("a **b*", "a **b**"), ("a **", "a"), ("*a **b", "*a **b***"),
    ("a ~~b", "a ~~b~~"), ("a `b *c", "a `b *c`"), ("a ``b`", "a `b`"), ("a [b", "a b"),
    ("a [b](http://c", "a b"), ("a ![b](c \"d", "a b"), ("a [b][c", "a b"), ("a &am", "a"),
    ("# a *b", "# a *b*"), ("a\n-", "a"), ("a\n\n12.", "a"), ("a\n```sw", "a"), ("- [x", ""),
    ("```\na\n``", "```\na\n```"), ("```\n--", "```\n--\n```"), ("[a]: /b \"c", ""),
    ("| a | b |\n|--", "|a|b|\n|-|-|"), ("|a|\n|-|\n| `b", "|a|\n|-|\n|`b`|"),
    ("2*3 items[0] ~5", "2*3 items[0] ~5"), ("a **b\n\nc", "a **b\n\nc"), ("3.14", "3.14"),
  ])
  func `half-written markup is completed or held back`(partial: String, shown: String) {
    #expect(MarkdownHTML.of(partial, isArriving: true) == MarkdownHTML.of(shown))
  }

  @Test func `while a reply arrives, its words only grow and no mark shows`() {
    let reply = """
      Plan
      ====

      ## The *first* step ##

      Run **`swift build`**, then ~~wait~~ see [the **é** guide](https://a.org/b_(c) "Guide")
      and ![a chart](c.png) &amp; <https://a.org>, ___or___ [this][ref].

      1. One
         - [x] Two
      10. Three

      > ```swift
      > let a
      > ```

      | Name | Size |
      | :--- | ---: |
      | `a` | **12** |

      ---

      """
    var document = MarkdownDocument("[ref]: /url\n\n", isArriving: true)
    var shown = ""
    for byte in reply.utf8 {
      document.append(bytes: [byte])
      let words = document.blocks.map(\.allText).joined().filter { !$0.isWhitespace }
      #expect(words.hasPrefix(shown), "\(words)")
      #expect(!words.contains { "*_`~[]()<>|#=!-\u{FFFD}".contains($0) }, "\(words)")
      shown = words
    }
    #expect(document.blocks == MarkdownDocument(reply + "[ref]: /url").blocks)
  }

  @Test func `marks that were never closed show once the text is complete`() {
    var document = MarkdownDocument("a **b", isArriving: true)
    #expect(document.blocks[0].allText == "a b")
    document.isArriving = false
    #expect(document.blocks[0].allText == "a **b")
  }
}

extension MarkdownBlock {
  /// The words of this block and of all blocks in it.
  var allText: String {
    (inlines.map(\.plainText) + lines + children.map(\.allText)).joined()
  }
}
