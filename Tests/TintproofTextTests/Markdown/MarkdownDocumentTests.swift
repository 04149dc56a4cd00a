import Testing
import TintproofText

@Suite struct MarkdownDocumentTests {
  @Test(
    arguments: [
      (
        "# One #\nTwo\n---",
        [MarkdownBlock.heading([.text("One")], level: 1), .heading([.text("Two")], level: 2)]
      ),
      (
        "> a\nb\n* * *",
        [.quote([.paragraph([.text("a"), .softBreak, .text("b")])]), .thematicBreak]
      ),
      ("  ~~~sh -x\n   ls\n\n  ~~~", [.code(" ls\n\n", info: "sh -x")]),
      ("\ta\n\n\tb\n\n", [.code("a\n\nb")]),
      ("<details>\n*words*\n\nc", [.html("<details>\n*words*"), .paragraph([.text("c")])]),
      (
        "7) a\n\n8) b",
        [.list([.paragraph([.text("a")]), .paragraph([.text("b")])], start: 7, isTight: false)]
      ),
      (
        "- [X] a\n- [ ] b",
        [
          .list([
            .item([.paragraph([.text("a")])], isChecked: true),
            .item([.paragraph([.text("b")])], isChecked: false),
          ])
        ]
      ),
      (
        "a|b\n:-:|-:\n`\\|`",
        [
          .table(
            header: [[.text("a")], [.text("b")]], rows: [[[.code("|")]]],
            alignments: [.center, .trailing])
        ]
      ),
    ] as [(String, [MarkdownBlock])])
  func `blocks are parsed`(text: String, blocks: [MarkdownBlock]) {
    #expect(MarkdownDocument(text) == MarkdownDocument(blocks: blocks))
  }

  @Test(
    arguments: [
      ("***a** b*", [MarkdownInline.emphasis([.strong([.text("a")]), .text(" b")])]),
      ("snake_case_name ~~a~~", [.text("snake_case_name "), .strikethrough([.text("a")])]),
      ("`` `a` ``", [.code("`a`")]),
      ("\\*&copy;&#65;&ngE;&nothing;\0", [.text("*©A≧\u{338}&nothing;\u{FFFD}")]),
      ("a  \nb\\\nc", [.text("a"), .lineBreak, .text("b"), .lineBreak, .text("c")]),
      ("a<!-- b --><i>", [.text("a"), .html("<!-- b -->"), .html("<i>")]),
      (
        "[![a](b)](<c d> 'e')",
        [.link([.image([.text("a")], destination: "b")], destination: "c d", title: "e")]
      ),
      ("[Maß]\n\n[MASS]: /a\n[mass]: /b", [.link([.text("Maß")], destination: "/a")]),
      (
        "(www.a.org/b_(c)).",
        [
          .text("("), .link([.text("www.a.org/b_(c)")], destination: "http://www.a.org/b_(c)"),
          .text(")."),
        ]
      ),
      (
        "_https://a.org_",
        [.emphasis([.link([.text("https://a.org")], destination: "https://a.org")])]
      ),
      ("a_b@c.org.", [.link([.text("a_b@c.org")], destination: "mailto:a_b@c.org"), .text(".")]),
    ] as [(String, [MarkdownInline])])
  func `inlines are parsed`(text: String, inlines: [MarkdownInline]) {
    #expect(Array(MarkdownDocument(text).blocks) == [.paragraph(inlines)])
  }

  @Test(arguments: ["\n", "\r\n", "\r"], ["", "\u{FEFF}"])
  func `line endings and a byte order mark change nothing`(ending: String, start: String) {
    let lines = ["# Title", "a  ", "b", "", "```", "code", "", "```", "|a|", "|-|", "|b|"]
    let clean = MarkdownDocument(lines.joined(separator: "\n") + "\n")
    #expect(clean.blocks.map(\.kind) == [.heading, .paragraph, .code, .table])
    #expect(MarkdownDocument(start + lines.joined(separator: ending)) == clean)
  }

  @Test func `blank brackets after a reference are not its label`() {
    #expect(
      MarkdownHTML.of("[a][ ] [a][]\n\n[a]: /b")
        == "<p><a href=\"/b\">a</a>[ ] <a href=\"/b\">a</a></p>\n")
  }

  @Test func `invalid bytes become replacement characters`() {
    var document = MarkdownDocument()
    document.append(bytes: [0x61, 0xFF, 0x2A, 0x62, 0x2A, 0xE2])
    #expect(MarkdownHTML.of(document) == "<p>a\u{FFFD}<em>b</em>\u{FFFD}</p>\n")
  }

  @Test(arguments: ["", "\n"])
  func `invalid bytes meet a limit as their replacements do`(ending: String) {
    let bytes = Array("www.k".utf8) + Array(repeating: 0xFF, count: 100) + ending.utf8
    var document = MarkdownDocument()
    document.append(bytes: bytes)
    #expect(document == MarkdownDocument(String(decoding: bytes, as: UTF8.self)))
  }

  @Test func `text can follow the blocks of another parser`() {
    var document = MarkdownDocument(blocks: [.thematicBreak])
    document.append("[a]\n\n[a]: /b")
    #expect(MarkdownHTML.of(document) == "<hr />\n<p><a href=\"/b\">a</a></p>\n")
  }

  @Test func `blocks built by another parser are made consistent`() {
    #expect(MarkdownBlock.heading([], level: 9).level == 6)
    #expect(MarkdownBlock.list([.thematicBreak], start: .max).start == 999_999_999)
    #expect(MarkdownBlock.code("a\r\nb\n", info: "go title").language == "go")
    #expect(Array(MarkdownBlock.code("a\r\nb\n").lines) == ["a", "b"])
    let table = MarkdownBlock.table(header: [[]], rows: [[[], []]], alignments: [.center])
    #expect(table.alignments == [.center, .automatic])
  }
}
