import TintproofText
import TintproofViews

/// What a ``Markdown`` view keeps between frames: the parsed text, and its layout at a few widths.
@MainActor
final class MarkdownCache {
  /// Containers may try a few widths in each frame, and none of them should start from nothing.
  private static let keptWidthLimit: Int = 4

  private var text: String = ""
  private var document: MarkdownDocument = MarkdownDocument()
  private var blocks: MarkdownCollection<MarkdownBlock> = MarkdownDocument().blocks
  private var excerpt: MarkdownExcerpt?
  private var style: MarkdownStyle = MarkdownStyle()
  /// The most recently used is last.
  private var layouts: [MarkdownLayout] = []

  /// Takes this frame's content and style.
  func update(_ source: Markdown.Source, style: MarkdownStyle) {
    if style != self.style {
      self.style = style
      layouts = []
    }
    let excerpt: MarkdownExcerpt? = if case .excerpt(let excerpt) = source { excerpt } else { nil }
    // After a cut, equal lines of code may be in different colours.
    if excerpt?.start !== self.excerpt?.start { layouts = [] }
    self.excerpt = excerpt
    switch source {
    case .excerpt(let excerpt):
      blocks = excerpt.blocks
    case .blocks(let blocks):
      self.blocks = blocks
    case .text(let text, let isArriving):
      parse(text, isArriving: isArriving)
      blocks = document.blocks
    }
  }

  /// The layout of the current content in `width` columns.
  func layout(width: Int, in environment: EnvironmentValues) -> MarkdownLayout {
    let known =
      layouts.lastIndex { $0.width == width } ?? layouts.lastIndex { $0.serves(width: width) }
    let layout = known.map { layouts.remove(at: $0) } ?? MarkdownLayout(width: width, style: style)
    layouts = layouts.suffix(Self.keptWidthLimit - 1) + [layout]
    let highlighter: MarkdownLayout.HighlighterLookUp = { [excerpt] code in
      excerpt?.start.highlighter(resuming: code)
        ?? code.language.flatMap(environment.highlighter(named:))
    }
    layout.update(to: blocks, highlighter: highlighter)
    excerpt?.end?.next.prepare(with: highlighter)
    // New content may have made a wider layout outgrow this width.
    return layout.serves(width: width) ? layout : self.layout(width: width, in: environment)
  }

  private func parse(_ newText: String, isArriving: Bool) {
    defer { text = newText }
    guard let added = addition(in: newText) else {
      document = MarkdownDocument(newText, isArriving: isArriving)
      return
    }
    if document.isArriving != isArriving { document.isArriving = isArriving }
    if !added.isEmpty { document.append(String(added)) }
  }

  /// What `newText` adds to the last text, or `nil` if it does not start with that.
  private func addition(in newText: String) -> Substring? {
    let (oldCount, newCount) = (text.utf8.count, newText.utf8.count)
    // Strings that share their storage compare equal at once.
    guard newCount > oldCount else { return newCount == oldCount && newText == text ? "" : nil }
    // `hasPrefix` would be far slower, since it finds the characters of text that is not ASCII.
    let end = newText.utf8.index(newText.startIndex, offsetBy: oldCount)
    return newText[..<end] == text[...] ? newText[end...] : nil
  }
}
