/// Parses the text of a paragraph, a heading or a cell.
///
/// One pass cuts the text into pieces. Emphasis is paired up and nested when a link closes around
/// it, or at the end, so each piece is built once.
struct InlineParser {
  private enum Piece {
    case source(Range<Int>)
    case decoded(String)
    case inline(MarkdownInline)
    /// A position in `runs`.
    case run(Int)
  }

  /// A `[` or `![` that has not been closed.
  private struct Bracket {
    let range: Range<Int>
    let piece: Int
    let firstRun: Int

    var isImage: Bool { range.count == 2 }
  }

  private let references: LinkReferences
  /// Whether more text is expected, so that markup which is open at the end should not be shown.
  private let isUnfinished: Bool
  private var text: MarkdownScanner
  /// The start of the plain text that is not in `pieces` yet.
  private var plainStart: Int = 0
  private var pieces: [Piece] = []
  private var runs: [DelimiterRun] = []
  private var brackets: [Bracket] = []
  private var lastBracketStart: Int = 0
  /// Links do not nest, so no bracket before this opens one.
  private var lastLinkStart: Int = 0
  private var codeSpans: CodeSpanFinder = CodeSpanFinder()
  private var missingTerminators: Set<String> = []
  private var missingLabels: Set<String> = []

  /// The inlines, and the labels whose definitions would change them.
  static func parse(
    _ bytes: [UInt8], references: LinkReferences, isUnfinished: Bool
  ) -> (inlines: [MarkdownInline], missingLabels: Set<String>) {
    let whole: MarkdownScanner = MarkdownScanner(bytes)
    let end: Int =
      isUnfinished ? whole.endOfSettledText : whole.start(before: bytes.count) { $0.isSpacing }
    var parser = InlineParser(
      references: references, isUnfinished: isUnfinished,
      text: MarkdownScanner(Array(bytes[..<end])))
    return (parser.parse(), parser.missingLabels)
  }

  private mutating func parse() -> [MarkdownInline] {
    while !text.isAtEnd {
      let start: Int = text.position
      if !parseMarkup() {
        text.position = start + 1
        text.skip { $0.isAlpha || $0 == " " || !$0.isASCII }
      }
    }
    endPlainText(at: text.position)
    for bracket in brackets where mayBecomeLink(bracket) { hide(bracket) }
    return build(fromPiece: 0, run: 0, isInLink: false)
  }

  /// Returns `false` if the next byte is plain text.
  private mutating func parseMarkup() -> Bool {
    let start: Int = text.position
    switch text.next {
    case "\n":
      parseLineEnding()
    case "\\":
      return parseBackslash()
    case "`":
      parseCodeSpan()
    case "*", "_", "~":
      runs.append(DelimiterRun(taking: &text))
      add(.run(runs.count - 1), from: start)
    case "&":
      guard let characters = text.takeEntity() else { return false }
      add(.decoded(characters), from: start)
    case "<":
      return parseAngleBracket()
    case "[", "!":
      return openBracket()
    case "]":
      return closeBracket()
    case ":", ".":
      return parseBareURL()
    default:
      return false
    }
    return true
  }

  private mutating func parseLineEnding() {
    let end: Int = text.position
    let isHard: Bool = text[end - 1] == " " && text[end - 2] == " "
    text.position += 1
    let start: Int = text.start(before: end, floor: plainStart) { $0.isSpaceOrTab }
    add(.inline(isHard ? .lineBreak : .softBreak), from: start)
  }

  private mutating func parseBackslash() -> Bool {
    let start: Int = text.position
    guard text.isAtEscape || text[start + 1] == "\n" else { return false }
    text.position += 2
    add(text[start + 1] == "\n" ? .inline(.lineBreak) : .source(start + 1..<start + 2), from: start)
    return true
  }

  private mutating func parseCodeSpan() {
    let start: Int = text.position
    let length: Int = text.skip { $0 == "`" }
    let content: Int = text.position
    if let closing = codeSpans.closingRun(length: length, in: text) {
      text.position = closing + length
      add(.inline(text.codeSpan(content..<closing)), from: start)
    } else if isUnfinished {
      text.position = text.bytes.count
      let end: Int = text.start(before: text.position, floor: content) { $0 == "`" }
      let code: Range<Int> = text.trimmed(content..<end)
      add(code.isEmpty ? .decoded("") : .inline(text.codeSpan(code)), from: start)
    }
  }

  private mutating func parseAngleBracket() -> Bool {
    let start: Int = text.position
    var address: MarkdownScanner = text
    if let link = address.takeBracketedAutolink() {
      text = address
      add(.inline(link.inline(in: text)), from: start)
    } else if takeHTML() {
      add(.inline(.html(text.string(start..<text.position))), from: start)
    } else if isUnfinished, address.isAtEnd {
      text = address
      add(.source(start + 1..<text.position), from: start)
    } else {
      return false
    }
    return true
  }

  private mutating func takeHTML() -> Bool {
    guard let terminator = text.htmlTerminator else { return text.takeHTMLTag() }
    guard !missingTerminators.contains(terminator) else { return false }
    // The dashes that open a comment may also close it, as in `<!-->`.
    text.position += 2
    if text.skip(past: terminator) { return true }
    missingTerminators.insert(terminator)
    return false
  }

  private mutating func parseBareURL() -> Bool {
    // A URL in brackets would run on over the `](` of the link that it is in.
    guard brackets.isEmpty,
      let link = text.next == ":"
        ? text.bareURL(floor: plainStart) : text.bareWebAddress(floor: plainStart)
    else { return false }
    text.position = link.range.upperBound
    add(.inline(link.inline(in: text)), from: link.range.lowerBound)
    return true
  }

  // MARK: Links

  private mutating func openBracket() -> Bool {
    let start: Int = text.position
    _ = text.take("!")
    guard text.take("[") else { return false }
    add(.source(start..<text.position), from: start)
    brackets.append(
      Bracket(range: start..<text.position, piece: pieces.count - 1, firstRun: runs.count))
    lastBracketStart = start
    return true
  }

  private mutating func closeBracket() -> Bool {
    guard let bracket = brackets.popLast(),
      bracket.isImage || bracket.range.lowerBound >= lastLinkStart
    else { return false }
    let end: Int = text.position
    text.position += 1
    let isCutOff: Bool = mayBecomeLink(bracket) && text.isAtUnfinishedTarget
    if let target = text.attempt({ $0.takeInlineTarget() }) ?? takeReference(after: bracket) {
      if isCutOff { text.position = text.bytes.count }
      endPlainText(at: end)
      addLink(from: bracket, to: target)
    } else if isCutOff {
      hide(bracket)
      text.position = text.bytes.count
      add(.decoded(""), from: end)
    } else {
      return false
    }
    return true
  }

  /// Takes `[label]`, `[]` or nothing. In the last two cases the link's text is its label.
  private mutating func takeReference(after bracket: Bracket) -> LinkTarget? {
    let linkText: Range<Int> = bracket.range.upperBound..<text.position - 1
    let explicit: Range<Int>? = text.take(word: "[]") ? nil : text.attempt { $0.takeLinkLabel() }
    // A label has no brackets in it. Checking that first keeps nested brackets linear.
    guard explicit != nil || lastBracketStart == bracket.range.lowerBound,
      let label = text.normalizedLabel(explicit ?? linkText)
    else { return nil }
    let target: LinkTarget? = references.target(of: label)
    if target == nil { missingLabels.insert(label) }
    return target
  }

  private mutating func addLink(from bracket: Bracket, to target: LinkTarget) {
    let link: MarkdownInline = MarkdownInline(
      bracket.isImage ? .image : .link,
      around: build(fromPiece: bracket.piece + 1, run: bracket.firstRun, isInLink: true),
      destination: target.destination, title: target.title)
    pieces[bracket.piece] = .inline(link)
    plainStart = text.position
    if !bracket.isImage { lastLinkStart = bracket.range.lowerBound }
    if link.height >= MarkdownDocument.nestingLimit { brackets = [] }
  }

  /// A bracket straight after a word, as in `items[0]`, usually stays text.
  private func mayBecomeLink(_ bracket: Bracket) -> Bool {
    isUnfinished && !text[bracket.range.lowerBound - 1].isAlphaOrDecimal
  }

  private mutating func hide(_ bracket: Bracket) {
    pieces[bracket.piece] = .decoded("")
  }

  // MARK: Pieces

  /// Adds a piece that stands for the text from `start` to the current position.
  private mutating func add(_ piece: Piece, from start: Int) {
    endPlainText(at: start)
    pieces.append(piece)
    plainStart = text.position
  }

  private mutating func endPlainText(at end: Int) {
    if plainStart < end { pieces.append(.source(plainStart..<end)) }
  }

  /// Removes the last pieces and runs, and returns them as inlines.
  private mutating func build(fromPiece piece: Int, run: Int, isInLink: Bool) -> [MarkdownInline] {
    DelimiterRun.pair(&runs, from: run, isUnfinished: isUnfinished && !isInLink)
    var builder: InlineBuilder = InlineBuilder(linksEmailAddresses: !isInLink)
    for piece in pieces[piece...] {
      switch piece {
      case .source(let range): builder.add(text: text.bytes[range])
      case .decoded(let characters): builder.add(text: characters.utf8)
      case .inline(let inline): builder.add(inline)
      case .run(let index): builder.add(runs[index])
      }
    }
    pieces.removeSubrange(piece...)
    runs.removeSubrange(run...)
    return builder.finish()
  }
}
