import Synchronization

/// Parsed Markdown, which can grow as more text arrives.
///
/// It reads CommonMark with GitHub's tables, task lists, strikethrough and autolinks. Any text is
/// valid. Lines may end in LF, CRLF or CR, and a byte order mark is ignored.
///
/// ```swift
/// var reply = MarkdownDocument(isArriving: true)
/// for token in ["Run **sw", "ift bu", "ild** first."] {
///   reply.append(token)
/// }
/// reply.isArriving = false
/// ```
///
/// However the text is split, the result is that of parsing it whole. Finished blocks, list items,
/// table rows and lines of code are not parsed again. Only the last paragraph or line is, once for
/// each change after which ``blocks`` is read. So the cost of a token follows the length of its
/// paragraph, not of the document. When a link definition comes late, only the paragraphs that
/// refer to it are parsed again.
///
/// Parsing takes linear time, with these limits:
///
/// | Limit | Beyond it |
/// | --- | --- |
/// | 32 nested quotes and list items | Their markers are text |
/// | 32 nested emphases, links and images | The words stay, without more formatting |
/// | 128 table columns | The table is a paragraph |
/// | 32 nested parentheses in a link's address | The link is text |
/// | 4,096 bytes of address or title in a link definition | Its links have no address or title |
/// | 8,192 bytes in a paragraph or line that is still arriving | ``blocks`` shows more of it each time that it has grown by a thirty-second |
public struct MarkdownDocument: Equatable, Sendable {
  /// How deep quotes and list items nest, and how deep emphasis and links do.
  package static let nestingLimit: Int = 32
  /// The bytes of an open paragraph or line that are parsed again for every token.
  private static let liveLengthLimit: Int = 8_192
  /// Beyond that, one part in this many may wait to be shown.
  private static let waitingShare: Int = 32

  /// The blocks of one state of the document, worked out when first read. Copies share it, and a
  /// change replaces it.
  private final class Cache: Sendable {
    let blocks: Mutex<MarkdownCollection<MarkdownBlock>?> = Mutex(nil)
  }

  private var lines: MarkdownLineBuffer = MarkdownLineBuffer()
  private var parser: BlockParser
  private var cache: Cache = Cache()
  /// How many bytes have been added since the cache was made.
  private var waitingCount: Int = 0

  /// Whether more text is expected. Set it to `false` when the text is complete.
  ///
  /// While it is `true`, ``blocks`` does not show markup that is half written. Open emphasis and
  /// code spans are closed, half a link is only its words, and a last line that has only marks so
  /// far is held back.
  public var isArriving: Bool {
    didSet { if isArriving != oldValue { dropCache() } }
  }

  /// Parses Markdown.
  public init(_ text: String = "", isArriving: Bool = false) {
    self.parser = BlockParser(after: MarkdownCollection())
    self.isArriving = isArriving
    append(text)
  }

  /// Makes a document from the blocks of another parser. Appended text starts a new block.
  public init(blocks: some Sequence<MarkdownBlock>) {
    self.parser = BlockParser(after: MarkdownCollection(blocks))
    self.isArriving = false
  }

  /// The top-level blocks.
  public var blocks: MarkdownCollection<MarkdownBlock> {
    cache.blocks.withLock { cached in
      if let cached { return cached }
      let last = isArriving ? lines.partialLine : lines.finishedLine
      let blocks = parser.blocks(endingWith: last, isArriving: isArriving)
      cached = blocks
      return blocks
    }
  }

  /// Adds text to the end.
  public mutating func append(_ text: String) {
    append(bytes: text.utf8)
  }

  /// Adds UTF-8 to the end. It may stop inside a character. Invalid bytes become U+FFFD.
  public mutating func append(bytes: some Sequence<UInt8>) {
    let bytes = Array(bytes)
    lines.append(bytes) { parser.add($0) }
    parser.resolveReferences()
    waitingCount += bytes.count
    if !canWait { dropCache() }
  }

  /// Removes what more text can no longer change, unless nothing has been finished since the cut
  /// that resumed at `start`.
  package mutating func cut(after start: MarkdownCut.Path) -> MarkdownCut? {
    guard let cut = parser.cut(after: start) else { return nil }
    dropCache()
    return cut
  }

  /// Whether both have the same blocks and both are, or are not, still arriving.
  public static func == (left: MarkdownDocument, right: MarkdownDocument) -> Bool {
    left.cache === right.cache
      || (left.isArriving == right.isArriving && left.blocks == right.blocks)
  }

  /// Whether the last blocks will do for now. The steps grow with the paragraph, so the time to
  /// parse and lay out all of them is linear in its length.
  private var canWait: Bool {
    let openLength = parser.openParagraphLength + lines.partialLength
    // A cache that is still empty must not be shared with a copy that has less text.
    return isArriving && openLength > Self.liveLengthLimit
      && waitingCount < openLength / Self.waitingShare && cache.blocks.withLock { $0 != nil }
  }

  private mutating func dropCache() {
    cache = Cache()
    waitingCount = 0
  }
}
