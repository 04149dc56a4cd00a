import TintproofText
import TintproofViews

/// Markdown that wraps to fit its width: CommonMark with GitHub's tables, task lists and alerts.
///
/// It takes the size of its content, as `Text` does. Put a long document in a `ScrollView`.
///
/// ```swift
/// ScrollView {
///   Markdown("## Rollback\nRun `deploy undo`, then **check the logs**.")
/// }
/// ```
///
/// When the text grows, only its end is parsed and laid out again.
public struct Markdown: CanvasView {
  enum Source {
    case text(String, isArriving: Bool)
    case blocks(MarkdownCollection<MarkdownBlock>)
    case excerpt(MarkdownExcerpt)
  }

  private let source: Source
  private var showsAddresses: Bool?

  /// Shows `text`. Pass `isArriving` while more is expected, to hide half-written markup at its end.
  public init(_ text: String, isArriving: Bool = false) {
    source = .text(text, isArriving: isArriving)
  }

  /// Shows a document that is already parsed.
  public init(_ document: MarkdownDocument) {
    source = .blocks(document.blocks)
  }

  /// Shows the part of a stream that is not finished. With too little room, it shows the end.
  public init(_ stream: MarkdownStream) {
    self.init(stream.openPart)
  }

  init(_ excerpt: MarkdownExcerpt) {
    source = .excerpt(excerpt)
  }

  /// Sets whether each link is followed by its address, for output in which links cannot be
  /// followed. By default they are with 16 colours or none.
  public func showsLinkAddresses(_ isOn: Bool = true) -> Markdown {
    var copy = self
    copy.showsAddresses = isOn
    return copy
  }

  public func size(fitting limit: Size, in context: ViewContext) -> Size {
    guard limit.width > 0 else { return .zero }
    let layout = cache(in: context).layout(width: limit.width, in: context.environment)
    return Size(width: layout.size.width, height: rows(of: layout).count)
  }

  public func draw(on canvas: Canvas, in context: ViewContext) {
    // Asking for the cache keeps it alive while the view is out of sight.
    let cache = cache(in: context)
    guard canvas.size.width > 0 else { return }
    let layout = cache.layout(width: canvas.size.width, in: context.environment)
    var painter = MarkdownPainter(context: context)
    let shown = rows(of: layout, height: canvas.size.height)
    let top = shown.lowerBound
    LinkedRows(count: shown.count, context: context) { layout.rows[top + $0].destinations }
      .draw(on: canvas) { painter.draw(layout.rows[top + $0], on: canvas[row: $0]) }
  }

  private func rows(of layout: MarkdownLayout, height: Int = .max) -> Range<Int> {
    guard case .excerpt(let excerpt) = source else { return layout.rows.indices }
    return excerpt.rows(of: layout).suffix(max(height, 0))
  }

  @MainActor
  private func cache(in context: ViewContext) -> MarkdownCache {
    let cache = context.state(MarkdownCache()).value
    let style = MarkdownStyle(context.environment, showsAddresses: showsAddresses)
    cache.update(source, style: style)
    return cache
  }
}
