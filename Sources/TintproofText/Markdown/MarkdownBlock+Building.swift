extension MarkdownBlock {
  /// A horizontal rule.
  public static let thematicBreak: MarkdownBlock = MarkdownBlock(kind: .thematicBreak)

  /// A paragraph.
  public static func paragraph(_ inlines: [MarkdownInline]) -> MarkdownBlock {
    MarkdownBlock(kind: .paragraph, inlines: inlines)
  }

  /// A heading. The level is clamped to 1 through 6.
  public static func heading(_ inlines: [MarkdownInline], level: Int) -> MarkdownBlock {
    MarkdownBlock(
      kind: .heading, attributes: .heading(level: min(max(level, 1), 6)), inlines: inlines)
  }

  /// A code block. The first word of `info` names its language.
  public static func code(_ text: String, info: String = "") -> MarkdownBlock {
    MarkdownBlock(kind: .code, attributes: .code(info: info), lines: lines(of: text))
  }

  /// Raw HTML, which is shown and never run.
  public static func html(_ text: String) -> MarkdownBlock {
    MarkdownBlock(kind: .html, lines: lines(of: text))
  }

  /// A block quote.
  public static func quote(_ children: [MarkdownBlock]) -> MarkdownBlock {
    MarkdownBlock(kind: .quote, children: withinNestingLimit(children))
  }

  /// A list item, with a check box unless `isChecked` is `nil`.
  public static func item(_ children: [MarkdownBlock], isChecked: Bool? = nil) -> MarkdownBlock {
    MarkdownBlock(
      kind: .item, attributes: isChecked.map(Attributes.task) ?? .none,
      children: withinNestingLimit(children))
  }

  /// A list, numbered from `start` or else with bullets. A block that is not an item is put in one.
  ///
  /// `start` is clamped to what Markdown can write: 0 through 999,999,999.
  public static func list(
    _ items: [MarkdownBlock], start: Int? = nil, isTight: Bool = true
  ) -> MarkdownBlock {
    MarkdownBlock(
      kind: .list,
      attributes: .list(start: start.map { min(max($0, 0), 999_999_999) }, isTight: isTight),
      children: MarkdownCollection(items.map { $0.kind == .item ? $0 : item([$0]) }))
  }

  /// A table with as many columns as its longest row has cells.
  public static func table(
    header: [[MarkdownInline]], rows: [[[MarkdownInline]]], alignments: [ColumnAlignment] = []
  ) -> MarkdownBlock {
    let columns: Int = rows.reduce(header.count) { max($0, $1.count) }
    let padded: [ColumnAlignment] = alignments + repeatElement(.automatic, count: columns)
    return MarkdownBlock(
      kind: .table, attributes: .table(Array(padded.prefix(columns))),
      children: MarkdownCollection(([header] + rows).map(row)))
  }

  private static func row(_ cells: [[MarkdownInline]]) -> MarkdownBlock {
    MarkdownBlock(
      kind: .row,
      children: MarkdownCollection(cells.map { MarkdownBlock(kind: .cell, inlines: $0) }))
  }

  private static func lines(of text: String) -> MarkdownCollection<String> {
    let lines: [Substring] = text.split(omittingEmptySubsequences: false) {
      $0 == "\n" || $0 == "\r\n" || $0 == "\r"
    }
    return MarkdownCollection(lines.dropLast(lines.last == "" ? 1 : 0).map(String.init))
  }

  /// Replaces each block that is too deep to be nested again with its content.
  private static func withinNestingLimit(
    _ blocks: [MarkdownBlock]
  ) -> MarkdownCollection<MarkdownBlock> {
    MarkdownCollection(
      blocks.flatMap { block -> [MarkdownBlock] in
        guard block.nesting >= MarkdownDocument.nestingLimit else { return [block] }
        return block.kind == .list ? block.children.flatMap(\.children) : Array(block.children)
      })
  }

  /// The longest chain of quotes and items, starting with this block.
  private var nesting: Int {
    children.reduce(0) { max($0, $1.nesting) } + (kind == .quote || kind == .item ? 1 : 0)
  }
}
