/// The result of removing the finished start of a document that is still arriving.
///
/// How a block looks depends on what is above it: the gap between them, a list's numbering, the
/// title of an alert. So the document keeps a little of what was removed, as context. That is laid
/// out with the rest, and not shown again.
package struct MarkdownCut: Sendable {
  /// A place between two blocks or lines of code: the position of the part after it, at each level
  /// of the document. It never ends in zero, so the start of the document is the empty path.
  package typealias Path = [Int]

  /// A tight list is held for this many lines, in case a blank one makes it loose.
  static let listLineLimit: Int = 12
  /// The most rows of a table, or lines of HTML, that are held.
  static let lineLimit: Int = MarkdownBlock.resolvedHTMLLineLimit
  /// A longer paragraph is split at the end of a line.
  static let paragraphByteLimit: Int = 4_096

  /// The document before the cut.
  package let blocks: MarkdownCollection<MarkdownBlock>
  /// Where the cut is in `blocks`.
  package let end: Path
  /// Where the cut is in what remains: after the context.
  package let resumption: Path
  /// The lines that were removed from a code block that goes on.
  package let code: MarkdownBlock?
}

extension MarkdownBlock {
  /// Keeps only what the layout of the next child depends on.
  mutating func reduceChildrenToContext() {
    // HTML such as a lone `<div>` is not shown, and has no effect on the gap.
    let shown: Int? = children.lastIndex { $0.kind != .html || $0.resolvedHTML?.isEmpty != true }
    guard let last = shown ?? children.indices.last else { return }
    if let start { attributes = .list(start: start + last, isTight: isTight) }
    // The first paragraph of a quote says whether it is an alert.
    let kept: [Int] = kind == .quote && last > 0 ? [0, last] : [last]
    children = MarkdownCollection(kept.map { children[$0].context })
  }

  /// A small block that has the same effect on the one below it.
  private var context: MarkdownBlock {
    if kind == .code { return .code("") }
    var block: MarkdownBlock = self
    block.children = MarkdownCollection(children.suffix(1).map(\.context))
    return block
  }
}
