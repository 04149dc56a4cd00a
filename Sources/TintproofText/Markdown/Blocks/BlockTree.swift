/// A document under construction: the chain of containers that are still open, each with its
/// finished children.
struct BlockTree {
  private struct Container {
    var block: MarkdownBlock
    /// For a list, the mark of its items.
    var mark: Unicode.Scalar = " "
    /// For an item, the indentation of its content.
    var indent: Int = 0
    var isEmpty: Bool = true
    var firstLine: Int = 0
  }

  /// The first is the document, which holds blocks as a quote does.
  private var containers: [Container]
  private var references: LinkReferences = LinkReferences()
  /// After a blank line, the innermost quote around it. The line is a gap only to lists in there.
  private var gapLevel: Int?
  private var lineCount: Int = 0

  init(after blocks: MarkdownCollection<MarkdownBlock>) {
    containers = [Container(block: MarkdownBlock(kind: .quote, children: blocks))]
  }

  /// The number of open containers, counting the document.
  var depth: Int { containers.count }
  var isInTable: Bool { containers[last].block.kind == .table }
  var isInNewTask: Bool { containers[last].isEmpty && containers[last].block.isChecked != nil }
  var finishedBlocks: MarkdownCollection<MarkdownBlock> { containers[0].block.children }
  private var last: Int { containers.count - 1 }

  /// Takes the markers of the containers that `line` continues, and returns how many it does.
  func match(_ line: inout MarkdownLine) -> Int {
    for level in 1..<depth {
      switch containers[level].block.kind {
      case .quote:
        guard line.takeQuoteMarker() else { return level }
      case .item:
        let indent: Int = containers[level].indent
        guard line.isBlank ? !containers[level].isEmpty : line.indent >= indent else {
          return level
        }
        line.takeIndent(indent)
      case .table:
        var row: MarkdownScanner = line.content
        _ = row.take("|")
        row.skipSpacing()
        guard !row.isAtEnd else { return level }
      default:
        break
      }
    }
    return depth
  }

  /// Whether a quote or an item may open inside the first `depth` containers.
  func canNest(at depth: Int) -> Bool {
    depth <= MarkdownDocument.nestingLimit
      || containers[1..<depth].count { $0.block.kind == .quote || $0.block.kind == .item }
        < MarkdownDocument.nestingLimit
  }

  mutating func close(to depth: Int) {
    while containers.count > depth { append(containers.removeLast().block) }
  }

  /// Says whether the latest line is a blank one, which can make a list loose.
  mutating func setGap(_ isGap: Bool) {
    gapLevel = isGap ? containers.lastIndex { $0.block.kind == .quote } : nil
  }

  /// Prepares for any block but an item or a row.
  mutating func startBlock() {
    if isInTable || containers[last].block.kind == .list { close(to: last) }
    startChild()
  }

  mutating func open(_ container: MarkdownBlock) {
    startBlock()
    containers.append(Container(block: container, firstLine: lineCount))
  }

  mutating func openItem(_ marker: ListMarker, indent: Int, isChecked: Bool?) {
    if containers[last].mark != marker.mark {
      open(.list([], start: marker.number))
      containers[last].mark = marker.mark
    }
    startChild()
    containers.append(Container(block: .item([], isChecked: isChecked), indent: indent))
  }

  mutating func append(_ block: MarkdownBlock) {
    containers[last].block.children.append(block)
  }

  /// Appends a paragraph or a heading, with its inlines parsed from `text`.
  mutating func append(_ block: MarkdownBlock, text: [UInt8], isUnfinished: Bool) {
    var block: MarkdownBlock = block
    block.inlines = parse(text, isUnfinished: isUnfinished)
    append(block)
  }

  mutating func appendRow(_ cells: [[UInt8]], isUnfinished: Bool) {
    var row: MarkdownBlock = MarkdownBlock(kind: .row)
    for (column, text) in cells.prefix(containers[last].block.alignments.count).enumerated() {
      let inlines = parse(
        text, isUnfinished: isUnfinished && column == cells.count - 1, column: column)
      row.children.append(MarkdownBlock(kind: .cell, inlines: inlines))
    }
    append(row)
  }

  mutating func define(_ definitions: [LinkDefinition]) {
    for definition in definitions { references.define(definition) }
  }

  /// Updates the finished blocks that refer to a link which was defined after them.
  mutating func resolveReferences() {
    for (path, inlines) in references.takeUpdates() {
      // The path runs through open containers until it names a finished child of one.
      let level: Int? = zip(containers.indices, path).first {
        $1 < containers[$0].block.children.count
      }?.0
      if let level { containers[level].block.setInlines(inlines, at: path[level...]) }
    }
  }

  private mutating func parse(
    _ text: [UInt8], isUnfinished: Bool, column: Int? = nil
  ) -> [MarkdownInline] {
    let parsed = InlineParser.parse(text, references: references, isUnfinished: isUnfinished)
    if !parsed.missingLabels.isEmpty {
      let path: [Int] = containers.map(\.block.children.count) + (column.map { [$0] } ?? [])
      references.wait(for: parsed.missingLabels, text: text, isUnfinished: isUnfinished, path: path)
    }
    return parsed.inlines
  }

  private mutating func startChild() {
    if let gapLevel, last > gapLevel, !containers[last].isEmpty {
      let list: Int = containers[last].block.kind == .list ? last : last - 1
      containers[list].block.attributes = .list(start: containers[list].block.start, isTight: false)
    }
    containers[last].isEmpty = false
    gapLevel = nil
  }
}

// MARK: Removing what is finished

extension BlockTree {
  /// How many children are finished in each open container, down to the first whose look may still
  /// change. A new row can move a table's columns, and a blank line spreads out a tight list.
  var finishedCounts: [Int] {
    containers.prefix {
      let isNewList: Bool = $0.block.isTight && lineCount - $0.firstLine < MarkdownCut.listLineLimit
      return !isNewList && $0.block.kind != .table
    }
    .map(\.block.children.count)
  }

  mutating func countLine() {
    lineCount += 1
  }

  mutating func removeFinished() {
    for level in finishedCounts.indices { containers[level].block.reduceChildrenToContext() }
    references.stopWaiting()
  }

  /// Finishes a long table, and moves its last row to a new one under the same header.
  mutating func splitTable(longerThan limit: Int) {
    var table: MarkdownBlock = containers[last].block
    let rows = table.children
    guard isInTable, rows.count > limit else { return }
    table.children = MarkdownCollection(rows.dropLast())
    containers[last - 1].block.children.append(table)
    containers[last].block.children = MarkdownCollection([rows[0], rows[rows.count - 1]])
    references.stopWaiting()
  }
}

extension MarkdownBlock {
  fileprivate mutating func setInlines(_ inlines: [MarkdownInline], at path: ArraySlice<Int>) {
    if let child = path.first {
      children[child].setInlines(inlines, at: path.dropFirst())
    } else {
      self.inlines = inlines
    }
  }
}
