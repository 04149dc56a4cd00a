/// What ends a block of raw HTML. Its first line decides.
enum HTMLBlockEnd {
  case blankLine
  case lineContaining([String])

  private static let literalTags: [String] = ["pre", "script", "style", "textarea"]
  private static let blockTags: Set<Substring> = Set(
    """
    address article aside base basefont blockquote body caption center col colgroup dd details \
    dialog dir div dl dt fieldset figcaption figure footer form frame frameset h1 h2 h3 h4 h5 h6 \
    head header hr html iframe legend li link main menu menuitem nav noframes ol optgroup option p \
    param search section summary table tbody td tfoot th thead title tr track ul
    """.split(separator: " "))

  /// Fails if the line does not start a block of HTML.
  init?(firstLine content: MarkdownScanner, interruptsParagraph: Bool) {
    guard content.next == "<" else { return nil }
    if let terminator = content.htmlTerminator {
      self = .lineContaining([terminator])
      return
    }
    var text: MarkdownScanner = content
    text.position += 1
    let isClosing: Bool = text.take("/")
    let start: Int = text.position
    text.skip { $0.isAlphaOrDecimal }
    let name: String = text.string(start..<text.position).lowercased()
    let endsName: Bool = text.isAtEnd || text.next.isSpaceOrTab || text.next == ">"
    if !isClosing, endsName, Self.literalTags.contains(name) {
      self = .lineContaining(Self.literalTags.map { "</\($0)>" })
    } else if endsName || text.take(word: "/>"), Self.blockTags.contains(name[...]) {
      self = .blankLine
    } else {
      text = content
      guard !interruptsParagraph, text.takeHTMLTag() else { return nil }
      text.skipSpacing()
      guard text.isAtEnd else { return nil }
      self = .blankLine
    }
  }

  /// Whether the block ends after this line.
  func isLast(_ content: MarkdownScanner) -> Bool {
    guard case .lineContaining(let terminators) = self else { return false }
    return terminators.contains { terminator in
      var text: MarkdownScanner = content
      return text.skip(past: terminator)
    }
  }
}
