/// Finds the blocks of a document, one line at a time.
///
/// A line first continues some of the open containers, then opens new ones, and what is left of it
/// goes to a leaf block. The parser is a value: to see the document so far, a copy of it is closed.
struct BlockParser {
  private var tree: BlockTree
  /// The open leaf is a paragraph, a literal block or neither.
  private var paragraph: OpenParagraph?
  private var literal: LiteralBlock?
  /// How many of the open containers the current line is inside.
  private var matched: Int = 1
  /// Whether more of the current line is expected.
  private var isLineUnfinished: Bool = false

  init(after blocks: MarkdownCollection<MarkdownBlock>) {
    tree = BlockTree(after: blocks)
  }

  /// The bytes in the finished lines of the paragraph that is still open.
  var openParagraphLength: Int { paragraph?.text.count ?? 0 }

  /// Whether a block that starts now would interrupt a paragraph in the same container.
  private var isInParagraph: Bool { paragraph != nil && matched == tree.depth }

  mutating func add(_ bytes: [UInt8]) {
    var line: MarkdownLine = MarkdownLine(bytes)
    tree.countLine()
    matched = tree.match(&line)
    if matched == tree.depth, continueLiteral(line) { return }
    if line.isBlank {
      closeUnmatched()
      return tree.setGap(true)
    }
    while !line.isBlank {
      if startLeaf(line) { return }
      guard openContainer(&line) else { break }
      if tree.isInNewTask { break }
    }
    if !line.isBlank { addText(line) }
  }

  mutating func resolveReferences() {
    tree.resolveReferences()
  }

  /// The document as it would be if it ended after `partialLine`.
  func blocks(endingWith partialLine: [UInt8], isArriving: Bool) -> MarkdownCollection<
    MarkdownBlock
  > {
    var copy: BlockParser = self
    let line: [UInt8] = isArriving ? displayable(partialLine) : partialLine
    copy.isLineUnfinished = isArriving
    if !line.isEmpty { copy.add(line) }
    if isArriving { copy.closeUnfinishedParagraph() }
    copy.matched = 1
    copy.closeUnmatched()
    copy.resolveReferences()
    return copy.tree.finishedBlocks
  }

  // MARK: Starting blocks

  private mutating func openContainer(_ line: inout MarkdownLine) -> Bool {
    guard !line.isIndented, tree.canNest(at: matched) else { return false }
    if line.takeQuoteMarker() {
      closeUnmatched()
      tree.open(.quote([]))
    } else if let marker = ListMarker(line.content, interruptsParagraph: isInParagraph) {
      closeUnmatched()
      let indent: Int = line.take(marker)
      tree.openItem(marker, indent: indent, isChecked: line.takeCheckBox())
    } else {
      return false
    }
    matched = tree.depth
    return true
  }

  /// Starts any leaf but a paragraph or a table, and returns whether it did.
  private mutating func startLeaf(_ line: MarkdownLine) -> Bool {
    let content: MarkdownScanner = line.content
    if line.isIndented {
      guard paragraph == nil else { return false }
      startBlock()
      literal = .indented
      return continueLiteral(line)
    } else if let heading = content.atxHeading {
      startBlock()
      tree.append(
        .heading([], level: heading.level), text: heading.text, isUnfinished: isLineUnfinished)
    } else if let fence = CodeFence(line) {
      startBlock()
      literal = .fenced(by: fence)
    } else if let end = HTMLBlockEnd(firstLine: content, interruptsParagraph: paragraph != nil) {
      startBlock()
      literal = .html(until: end)
      return continueLiteral(line)
    } else if isInParagraph, let level = content.setextLevel, let text = takeParagraphText() {
      tree.append(.heading([], level: level), text: text, isUnfinished: false)
    } else if content.isThematicBreak {
      startBlock()
      tree.append(.thematicBreak)
    } else {
      return false
    }
    return true
  }

  /// Makes a table whose header is the paragraph's last line, if the columns agree.
  private mutating func startTable(
    _ alignments: [MarkdownBlock.ColumnAlignment], isUnfinished: Bool
  ) -> Bool {
    guard let header = paragraph?.lastLine.tableCells, header.count == alignments.count else {
      return false
    }
    paragraph?.removeLastLine()
    closeLeaf()
    tree.open(MarkdownBlock(kind: .table, attributes: .table(alignments)))
    tree.appendRow(header, isUnfinished: isUnfinished)
    return true
  }

  private mutating func startBlock() {
    closeUnmatched()
    tree.startBlock()
  }

  // MARK: Continuing blocks

  /// Returns whether the open code or HTML took the line.
  private mutating func continueLiteral(_ line: MarkdownLine) -> Bool {
    guard let outcome = literal?.add(line) else { return false }
    if outcome == .endedWithLine || outcome == .endedBeforeLine { closeLeaf() }
    guard outcome != .endedBeforeLine else { return false }
    tree.setGap(outcome == .continuedWithGap)
    return true
  }

  private mutating func addText(_ line: MarkdownLine) {
    if isInParagraph, !line.isIndented, let alignments = line.content.tableAlignments,
      startTable(alignments, isUnfinished: false)
    {
      return
    }
    if matched == tree.depth, tree.isInTable {
      return tree.appendRow(line.content.tableCells, isUnfinished: isLineUnfinished)
    }
    // An open paragraph goes on even if the line left out the markers of its containers.
    if paragraph == nil {
      startBlock()
      paragraph = OpenParagraph()
    }
    tree.define(paragraph?.add(line.content) ?? [])
  }

  // MARK: Closing blocks

  private mutating func closeUnmatched() {
    closeLeaf()
    tree.close(to: matched)
  }

  private mutating func closeLeaf(isUnfinished: Bool = false) {
    if let text = takeParagraphText() {
      tree.append(.paragraph([]), text: text, isUnfinished: isUnfinished)
    }
    if let block = literal?.block { tree.append(block) }
    paragraph = nil
    literal = nil
  }

  /// Closes the paragraph and returns its text, unless it had only link definitions.
  private mutating func takeParagraphText() -> [UInt8]? {
    tree.define(paragraph?.takeDefinitions() ?? [])
    guard let text = paragraph?.text, !text.isEmpty else { return nil }
    paragraph = nil
    return text
  }

  // MARK: Removing what is finished

  mutating func cut(after start: MarkdownCut.Path) -> MarkdownCut? {
    splitLongBlock()
    let end: MarkdownCut.Path = finishedPath
    guard end != start else { return nil }
    let before = blocks(endingWith: [], isArriving: false)
    let code: MarkdownBlock? = isCuttingCode ? literal?.removeAllButLastLine() : nil
    tree.removeFinished()
    return MarkdownCut(blocks: before, end: end, resumption: finishedPath, code: code)
  }

  private var isCuttingCode: Bool {
    guard let block = literal?.block else { return false }
    return block.kind == .code && !block.lines.isEmpty && tree.finishedCounts.count == tree.depth
  }

  private var finishedPath: MarkdownCut.Path {
    var path: MarkdownCut.Path = tree.finishedCounts
    if isCuttingCode, let literal { path.append(literal.block.lines.count) }
    // A container with nothing finished in it lies wholly after the cut.
    while path.last == 0 { path.removeLast() }
    return path
  }

  /// Finishes the start of a block that is laid out as a whole, if it has grown too long to hold.
  private mutating func splitLongBlock() {
    tree.splitTable(longerThan: MarkdownCut.lineLimit)
    if openParagraphLength > MarkdownCut.paragraphByteLimit {
      tree.define(paragraph?.takeDefinitions() ?? [])
      guard let text = paragraph?.removeAllButLastLine(), !text.isEmpty else { return }
      tree.append(
        MarkdownBlock(kind: .paragraph, isFragment: true), text: text, isUnfinished: false)
    } else if let open = literal?.block, open.kind == .html,
      open.lines.count > MarkdownCut.lineLimit, var start = literal?.removeAllButLastLine()
    {
      start.isFragment = true
      tree.append(start)
    }
  }

  // MARK: Text that is still arriving

  private func displayable(_ partialLine: [UInt8]) -> [UInt8] {
    let partial: PartialLine = PartialLine(partialLine)
    var line: MarkdownLine = MarkdownLine(partial.bytes)
    if let fence = literal?.fence, tree.match(&line) == tree.depth {
      return partial.mayClose(fence) ? [] : partial.bytes
    }
    return partial.isUndecided ? [] : partial.bytes
  }

  /// A last line that starts with a pipe is shown as the table header that it is likely to become.
  private mutating func closeUnfinishedParagraph() {
    if let line = paragraph?.lastLine, line.next == "|" {
      let columns: Int = min(max(line.tableCells.count, 1), MarkdownScanner.columnLimit)
      if startTable(Array(repeating: .automatic, count: columns), isUnfinished: true) { return }
    }
    closeLeaf(isUnfinished: true)
  }
}
