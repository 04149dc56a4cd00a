import Testing
import TintproofText

@Suite struct MarkdownLimitTests {
  @Test(arguments: [
    ("> ", ""), ("- ", ""), ("> 1. ", ""), ("[", "]"), ("![x", "x](u)"), ("[x", "](u)"),
    ("*x **x ", " x** x*"), ("**", "**"), ("x_ ", " _x"), ("*x_ ", ""), ("[x](<", ""), ("[x](", ""),
    ("[ (](", ""), ("x <!--", ""), ("x <x x='", ""), ("www._", ""), ("x@", ""), ("|x", "|-"),
  ])
  func `deep or unclosed markup keeps its words`(opening: String, closing: String) {
    let text =
      String(repeating: opening, count: 3000) + "x" + String(repeating: closing, count: 3000)
    let blocks = MarkdownDocument(text).blocks
    #expect(
      blocks.map(\.allText).joined().utf8.count { $0 == 0x78 } == text.utf8.count { $0 == 0x78 })
    #expect(blocks.allSatisfy { Self.depth(of: $0) <= 3 * MarkdownDocument.nestingLimit + 2 })
  }

  @Test func `a marker beyond the nesting limit is text`() {
    let expected = (0..<32).reduce(MarkdownBlock.paragraph([.text("> a")])) { inner, _ in
      .quote([inner])
    }
    #expect(Array(MarkdownDocument(String(repeating: ">", count: 33) + " a").blocks) == [expected])
  }

  @Test func `the tree of another parser keeps to the nesting limit`() {
    let inline = (0..<1000).reduce(MarkdownInline.text("a")) { inner, _ in .strong([inner]) }
    let block = (0..<1000).reduce(MarkdownBlock.paragraph([inline])) { inner, _ in .quote([inner]) }
    #expect(block.allText == "a")
    #expect(Self.depth(of: block) == 2 * MarkdownDocument.nestingLimit + 2)
  }

  @Test(arguments: [(128, MarkdownBlock.Kind.table), (129, .paragraph)])
  func `a table with too many columns is a paragraph`(columns: Int, kind: MarkdownBlock.Kind) {
    let text =
      String(repeating: "|x", count: columns) + "\n" + String(repeating: "|-", count: columns)
    let blocks = MarkdownDocument(text).blocks
    #expect(blocks.map(\.kind) == [kind])
    #expect(blocks[0].allText.count { $0 == "x" } == columns)
  }

  @Test(arguments: [(4096, 4096), (4097, 0)])
  func `a definition's address is dropped if it is too long`(length: Int, kept: Int) {
    let address = { String(repeating: "u", count: $0) }
    let document = MarkdownDocument("[a]\n\n[a]: " + address(length))
    #expect(
      Array(document.blocks) == [.paragraph([.link([.text("a")], destination: address(kept))])])
  }

  private static func depth(of block: MarkdownBlock) -> Int {
    1 + ((block.children.map(depth) + block.inlines.map(depth)).max() ?? 0)
  }

  private static func depth(of inline: MarkdownInline) -> Int {
    1 + (inline.children.map(depth).max() ?? 0)
  }
}
