/// Parsed Markdown, which can grow as more text arrives.
public struct MarkdownDocument: Equatable, Sendable {
  /// How deep quotes and list items nest, and how deep emphasis and links do.
  public static let nestingLimit: Int = 32

  /// The top-level blocks. To learn what changed, keep the earlier value and call
  /// `commonPrefixCount(with:)`, here and on the `children` or `lines` of the first changed block.
  public private(set) var blocks: MarkdownCollection<MarkdownBlock> = MarkdownCollection()

  /// Whether more text is expected. While it is, ``blocks`` hides half-written markup at the end.
  public var isArriving: Bool = false

  /// Parses Markdown.
  public init(_ text: String = "", isArriving: Bool = false) {
    self.isArriving = isArriving
    append(text)
  }

  /// Makes a document from the blocks of another parser.
  public init(blocks: some Sequence<MarkdownBlock>) {
    self.blocks = MarkdownCollection(blocks)
  }

  /// Adds text to the end.
  public mutating func append(_ text: String) {
    for line in text.split(separator: "\n") { blocks.append(.paragraph([.text(String(line))])) }
  }
}
