import TintproofText

extension Page {
  /// Every link and picture, in order.
  var links: [MarkdownInline] {
    blocks.flatMap(\.inlines).flatMap(\.withDescendants).filter {
      [.link, .image].contains($0.kind)
    }
  }

  /// The fragments that GitHub gives the headings. A repeated one ends in `-1`, `-2` and so on.
  var anchors: [String] {
    let slugs = blocks.filter { $0.kind == .heading }.map { heading in
      heading.inlines.map(\.plainText).joined().lowercased().replacing(" ", with: "-")
        .filter { $0.isLetter || $0.isNumber || "-_".contains($0) }
    }
    return slugs.indices.map { index in
      let earlier = slugs[..<index].count { $0 == slugs[index] }
      return slugs[index] + (earlier == 0 ? "" : "-\(earlier)")
    }
  }

  private var blocks: [MarkdownBlock] {
    MarkdownDocument(lines.joined(separator: "\n")).blocks.flatMap(\.withDescendants)
  }
}

extension MarkdownBlock {
  fileprivate var withDescendants: [MarkdownBlock] { [self] + children.flatMap(\.withDescendants) }
}

extension MarkdownInline {
  fileprivate var withDescendants: [MarkdownInline] { [self] + children.flatMap(\.withDescendants) }
}
