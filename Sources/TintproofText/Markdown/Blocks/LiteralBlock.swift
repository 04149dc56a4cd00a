/// An open block of code or HTML, whose lines are kept as they were written.
struct LiteralBlock {
  /// What the block did with a line.
  enum Outcome {
    case continued
    /// The line is blank, and may turn out to separate this block from the next.
    case continuedWithGap
    case endedWithLine
    case endedBeforeLine
  }

  private enum Syntax {
    case fenced(CodeFence)
    case indented
    case html(HTMLBlockEnd)
  }

  private(set) var block: MarkdownBlock
  private let syntax: Syntax
  /// Blank lines are a part of indented code only if more code follows.
  private var blankLines: MarkdownCollection<String> = MarkdownCollection()

  static let indented: LiteralBlock = LiteralBlock(block: .code(""), syntax: .indented)

  static func fenced(by fence: CodeFence) -> LiteralBlock {
    LiteralBlock(block: .code("", info: fence.info), syntax: .fenced(fence))
  }

  static func html(until end: HTMLBlockEnd) -> LiteralBlock {
    LiteralBlock(block: .html(""), syntax: .html(end))
  }

  var fence: CodeFence? {
    if case .fenced(let fence) = syntax { fence } else { nil }
  }

  /// Returns a block of the lines that it removes.
  mutating func removeAllButLastLine() -> MarkdownBlock {
    var removed: MarkdownBlock = block
    removed.lines = MarkdownCollection(block.lines.dropLast())
    block.lines = MarkdownCollection(block.lines.suffix(1))
    block.isFragment = block.kind == .code
    return removed
  }

  mutating func add(_ line: MarkdownLine) -> Outcome {
    var line: MarkdownLine = line
    switch syntax {
    case .fenced(let fence):
      if fence.isClosed(by: line) { return .endedWithLine }
      line.takeIndent(fence.indent)
      block.lines.append(line.text)
      return .continued
    case .indented:
      guard line.isIndented || line.isBlank else { return .endedBeforeLine }
      line.takeIndent(MarkdownLine.codeIndent)
      if line.isBlank {
        blankLines.append(line.text)
        return .continuedWithGap
      }
      for blank in blankLines { block.lines.append(blank) }
      blankLines = MarkdownCollection()
      block.lines.append(line.text)
      return .continued
    case .html(let end):
      if case .blankLine = end, line.isBlank { return .endedBeforeLine }
      block.lines.append(line.text)
      return end.isLast(line.content)
        ? .endedWithLine : line.isBlank ? .continuedWithGap : .continued
    }
  }
}
