/// Turns the tags that only format words into the Markdown that does the same.
///
/// A tag with no partner stays as it was written, since it may be a word, as in "use a <b> tag".
struct InlineHTML {
  private static let pairedNames: Set<String> = [
    "a", "b", "code", "del", "em", "i", "kbd", "s", "samp", "small", "span", "strong", "sub", "sup",
    "tt", "u",
  ]

  private var inlines: [MarkdownInline] = []
  /// Each tag that is open, and its position in `inlines`.
  private var open: [(tag: HTMLTag, index: Int)] = []

  static func knows(_ tag: HTMLTag) -> Bool {
    pairedNames.contains(tag.name) || tag.name == "br" || tag.name == "img"
  }

  static func resolve(_ inlines: [MarkdownInline]) -> [MarkdownInline] {
    var reader: InlineHTML = InlineHTML()
    for inline in inlines { reader.add(inline) }
    return reader.inlines
  }

  private mutating func add(_ inline: MarkdownInline) {
    if inline.isSpace, inlines.last?.isSpace == true { return }
    guard inline.kind == .html, let tag = HTMLTag(inline.text), Self.knows(tag) else {
      return inlines.append(inline)
    }
    if tag.name == "br" {
      inlines.append(.lineBreak)
    } else if tag.name == "img", !tag["src"].isEmpty {
      inlines.append(.image(tag["alt"].isEmpty ? [] : [.text(tag["alt"])], destination: tag["src"]))
    } else if tag.isClosing, let last = open.last, last.tag.name == tag.name {
      let content: [MarkdownInline] = Array(inlines[(last.index + 1)...])
      open.removeLast()
      inlines.removeSubrange(last.index...)
      add(content, inside: last.tag)
    } else {
      if !tag.isClosing, tag.name != "img", open.count < MarkdownDocument.nestingLimit {
        open.append((tag, inlines.count))
      }
      inlines.append(inline)
    }
  }

  private mutating func add(_ content: [MarkdownInline], inside tag: HTMLTag) {
    switch tag.name {
    case "a" where !tag["href"].isEmpty:
      // A space at an end belongs between the words, and would look odd underlined.
      let words: [MarkdownInline] = content.trimmingSpaces()
      if content.first?.isSpace == true { addSpace() }
      inlines.append(.link(words, destination: tag["href"]))
      if content.last?.isSpace == true { addSpace() }
    case "b", "strong": inlines.append(.strong(content))
    case "em", "i": inlines.append(.emphasis(content))
    case "del", "s": inlines.append(.strikethrough(content))
    case "code", "kbd", "samp", "tt":
      let isPlain: Bool = content.allSatisfy { $0.kind == .text || $0.isSpace }
      inlines += isPlain ? [.code(content.map(\.plainText).joined())] : content
    case "sub", "sup":
      // Without a mark, 2<sup>10</sup> would read as 210.
      let before: MarkdownInline? = inlines.last?.kind == .html ? nil : inlines.last
      if before?.plainText.last?.isWhitespace == false {
        inlines.append(.text(tag.name == "sup" ? "^" : "_"))
      }
      inlines += content
    default: inlines += content
    }
  }

  private mutating func addSpace() {
    if inlines.last?.isSpace == false { inlines.append(.softBreak) }
  }
}

extension MarkdownInline {
  var isSpace: Bool { kind == .softBreak }
  fileprivate var hasHTML: Bool { kind == .html || children.contains(where: \.hasHTML) }
}

extension [MarkdownInline] {
  /// The same words, with images, line breaks and pairs of formatting tags read as Markdown.
  package var resolvingHTML: [MarkdownInline] {
    guard contains(where: \.hasHTML) else { return self }
    return InlineHTML.resolve(
      map { inline in
        guard !inline.children.isEmpty else { return inline }
        return MarkdownInline(
          inline.kind, around: inline.children.resolvingHTML, destination: inline.destination,
          title: inline.title)
      })
  }

  func trimmingSpaces() -> [MarkdownInline] {
    guard let last = lastIndex(where: { !$0.isSpace }) else { return [] }
    return Array(self[...last].drop(while: \.isSpace))
  }
}
