/// A paragraph, a list, a table or another part of a ``MarkdownDocument``.
///
/// To read a block, switch on its ``kind``. To use another parser, build blocks with the static
/// methods and pass them to ``MarkdownDocument/init(blocks:)``.
///
/// ```swift
/// let document = MarkdownDocument("# Rollback\nRun `deploy undo`.")
/// for block in document.blocks where block.kind == .heading {
///   print(block.level, block.inlines.map(\.plainText).joined())  // 1 Rollback
/// }
/// ```
public struct MarkdownBlock: Equatable, Sendable {
  /// What a block is. More kinds may be added, so give a `switch` a `default`.
  public struct Kind: Hashable, Sendable, CustomStringConvertible {
    private enum Name {
      case paragraph, heading, code, html, thematicBreak, quote, list, item, table, row, cell
    }

    private let name: Name

    /// A paragraph of ``MarkdownBlock/inlines``.
    public static let paragraph: Kind = Kind(name: .paragraph)
    /// A heading of ``MarkdownBlock/inlines``, with a ``MarkdownBlock/level``.
    public static let heading: Kind = Kind(name: .heading)
    /// ``MarkdownBlock/lines`` of code, perhaps with a ``MarkdownBlock/language``.
    public static let code: Kind = Kind(name: .code)
    /// ``MarkdownBlock/lines`` of HTML as they were written.
    public static let html: Kind = Kind(name: .html)
    /// A horizontal rule.
    public static let thematicBreak: Kind = Kind(name: .thematicBreak)
    /// A block quote around ``MarkdownBlock/children``.
    public static let quote: Kind = Kind(name: .quote)
    /// A list, whose ``MarkdownBlock/children`` are items.
    public static let list: Kind = Kind(name: .list)
    /// A list item around ``MarkdownBlock/children``, perhaps with a check box.
    public static let item: Kind = Kind(name: .item)
    /// A table, whose ``MarkdownBlock/children`` are rows. The first row is the header.
    public static let table: Kind = Kind(name: .table)
    /// A table row, whose ``MarkdownBlock/children`` are cells. It may have fewer cells than the
    /// table has columns, but never more.
    public static let row: Kind = Kind(name: .row)
    /// A table cell of ``MarkdownBlock/inlines``.
    public static let cell: Kind = Kind(name: .cell)

    /// The name of the kind, such as `paragraph`.
    public var description: String { "\(name)" }
  }

  /// Where the cells of a table column sit.
  public enum ColumnAlignment: Sendable {
    /// The table does not say.
    case automatic
    /// Written `:--`.
    case leading
    /// Written `:-:`.
    case center
    /// Written `--:`.
    case trailing
  }

  enum Attributes: Equatable, Sendable {
    case none
    case heading(level: Int)
    case code(info: String)
    case list(start: Int?, isTight: Bool)
    case task(isChecked: Bool)
    case table([ColumnAlignment])
  }

  /// What this block is.
  public let kind: Kind
  var attributes: Attributes = .none
  /// The blocks in a quote, a list, an item, a table or a row. Empty for other kinds.
  public internal(set) var children: MarkdownCollection<MarkdownBlock> = MarkdownCollection()
  /// The text of a paragraph, a heading or a cell. Empty for other kinds.
  public internal(set) var inlines: [MarkdownInline] = []
  /// The lines of code or HTML, without line endings. Empty for other kinds.
  public internal(set) var lines: MarkdownCollection<String> = MarkdownCollection()
  /// Whether this is only a part of a block that was cut as it arrived: the start of a paragraph
  /// or of HTML that goes on in the next block, or the end of some code.
  package internal(set) var isFragment: Bool = false

  /// The level of a heading, from 1 to 6. Zero for other kinds.
  public var level: Int {
    if case .heading(let level) = attributes { level } else { 0 }
  }

  /// All that follows the opening fence of a code block, such as `swift title="App"`.
  public var info: String {
    if case .code(let info) = attributes { info } else { "" }
  }

  /// The first word of ``info``, if there is one.
  public var language: String? {
    info.split(maxSplits: 1, whereSeparator: \.isWhitespace).first.map(String.init)
  }

  /// The first number of a numbered list, or `nil` for bullets.
  public var start: Int? {
    if case .list(let start, _) = attributes { start } else { nil }
  }

  /// Whether this is a list with no blank lines between its items.
  public var isTight: Bool {
    if case .list(_, let isTight) = attributes { isTight } else { false }
  }

  /// The state of an item's check box, or `nil` if it has none.
  public var isChecked: Bool? {
    if case .task(let isChecked) = attributes { isChecked } else { nil }
  }

  /// One alignment for each column of a table.
  public var alignments: [ColumnAlignment] {
    if case .table(let alignments) = attributes { alignments } else { [] }
  }
}
