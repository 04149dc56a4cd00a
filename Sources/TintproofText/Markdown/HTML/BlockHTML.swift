/// Reads a block of HTML that only arranges words and images, as the top of a README often does.
struct BlockHTML {
  /// Tags that start or end a paragraph.
  private static let dividers: Set<String> = ["center", "details", "div", "p"]
  /// Tags that offer other files for the image inside them.
  private static let ignored: Set<String> = ["picture", "source"]
  private static let headingLevels: [String: Int] = [
    "h1": 1, "h2": 2, "h3": 3, "h4": 4, "h5": 5, "h6": 6, "summary": 4,
  ]

  private var text: MarkdownScanner
  private var blocks: [MarkdownBlock] = []
  private var inlines: [MarkdownInline] = []
  private var headingLevel: Int?

  private init(_ html: String) {
    text = MarkdownScanner(Array(html.utf8))
  }

  /// The paragraphs and headings of `html`, or `nil` if it has a tag that they cannot stand for.
  static func blocks(of html: String) -> [MarkdownBlock]? {
    var reader: BlockHTML = BlockHTML(html)
    while !reader.text.isAtEnd {
      guard reader.readToken() else { return nil }
    }
    reader.endBlock()
    return reader.blocks
  }

  private mutating func readToken() -> Bool {
    let start: Int = text.position
    if text.skipSpacing() > 0 {
      inlines.append(.softBreak)
    } else if text.next != "<" {
      text.skip { $0 != "<" && !$0.isSpacing }
      inlines.append(.text(text.decodingEntities(start..<text.position)))
    } else if let terminator = text.htmlTerminator {
      _ = text.skip(past: terminator)
      inlines.append(.html(text.string(start..<text.position)))
    } else if text.takeHTMLTag() {
      return add(tag: text.string(start..<text.position))
    } else {
      // Going on from where the tag stopped matching reads each byte once.
      inlines.append(.text(text.string(start..<text.position)))
    }
    return true
  }

  private mutating func add(tag html: String) -> Bool {
    guard let tag = HTMLTag(html) else { return false }
    if let level = Self.headingLevels[tag.name] {
      endBlock()
      headingLevel = tag.isClosing ? nil : level
    } else if Self.dividers.contains(tag.name) {
      endBlock()
    } else if tag.name == "hr" {
      endBlock()
      blocks.append(.thematicBreak)
    } else if InlineHTML.knows(tag) {
      inlines.append(.html(html))
    } else {
      return Self.ignored.contains(tag.name)
    }
    return true
  }

  private mutating func endBlock() {
    defer { inlines = [] }
    let all: [MarkdownInline] = InlineHTML.resolve(inlines)
    let isWord: (MarkdownInline) -> Bool = { !$0.isSpace && $0.kind != .lineBreak }
    guard let first = all.firstIndex(where: isWord), let last = all.lastIndex(where: isWord) else {
      return
    }
    let words: [MarkdownInline] = Array(all[first...last])
    blocks.append(headingLevel.map { .heading(words, level: $0) } ?? .paragraph(words))
  }
}

extension MarkdownBlock {
  /// The most lines of HTML that ``resolvedHTML`` reads. It reads them all again when one arrives.
  package static let resolvedHTMLLineLimit: Int = 200

  /// The paragraphs, headings and rules that a block of HTML stands for. It is `nil` for a block that
  /// is better shown as it was written: a comment, or one with other tags.
  package var resolvedHTML: [MarkdownBlock]? {
    guard lines.count <= Self.resolvedHTMLLineLimit, !isHTMLComment else { return nil }
    return BlockHTML.blocks(of: lines.joined(separator: "\n"))
  }

  /// Whether it is a block of HTML that starts with a comment.
  package var isHTMLComment: Bool {
    lines.first?.drop { $0 == " " }.hasPrefix("<!--") == true
  }
}
