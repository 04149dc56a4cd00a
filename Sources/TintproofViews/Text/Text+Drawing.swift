import Tintproof

extension Text: CanvasView {
  /// Text is the commonest view and has no dynamic properties, so it skips looking for them.
  @_documentation(visibility: internal)
  public func _resolve(in scope: _Scope, into subviews: inout [Subview]) {
    subviews.append(Subview(node: ViewNode(self, scope: scope)))
  }

  public func size(fitting limit: Size, in context: ViewContext) -> Size {
    if let run = singleRun(fitting: limit, in: context) {
      return Size(width: run.text.utf8.count, height: 1)
    }
    let lines = lines(fitting: limit, in: context)
    var width = 0
    for line in lines { width = max(width, line.width) }
    return Size(width: width, height: lines.count)
  }

  public func draw(on canvas: Canvas, in context: ViewContext) {
    // Skip text that is not visible, unless it has links that Tab must reach.
    guard !canvas.visibleRows.isEmpty || hasLinks else { return }
    if let run = singleRun(fitting: canvas.size, in: context) {
      return canvas.draw(
        run.text, alignment: alignment, ink: run.ink, attributes: run.attributes)
    }
    var links = LinkPainter(context: context)
    for (y, line) in lines(fitting: canvas.size, in: context).enumerated() {
      let start = alignment.offset(slack: canvas.size.width - line.width)
      // The layout direction places the line. The terminal orders the characters within it.
      let row = canvas[Rect(x: start, y: y, width: line.width, height: 1)].leftToRight
      var x = 0
      for run in line.runs {
        if run.link == nil {
          x += row.draw(run.text, at: Point(x: x, y: 0), ink: run.ink, attributes: run.attributes)
        } else {
          x += links.draw(run, on: row[Rect(x: x, y: 0, width: run.text.cellWidth, height: 1)])
        }
      }
    }
  }

  /// Fast path: most texts are short ASCII in one style, and need no line breaking.
  @MainActor
  private func singleRun(fitting limit: Size, in context: ViewContext) -> TextRun? {
    guard spans.count == 1, spans[0].link == nil, limit.width > 0, limit.height > 0,
      spans[0].text.utf8.count <= limit.width
    else { return nil }
    let run = run(for: spans[0], in: context)
    return run.text.utf8.count <= limit.width && run.text.isPrintableASCII ? run : nil
  }

  @MainActor
  private func lines(fitting limit: Size, in context: ViewContext) -> [TextLine] {
    var runs: [TextRun] = []
    for span in spans { runs.append(run(for: span, in: context)) }
    let count = min(maximumLines ?? context.environment.lineLimit, limit.height)
    return TextLine.wrap(
      runs, width: limit.width, maximumLines: count, truncation: context.environment.truncationMode,
      ellipsis: Mark.ellipsis.glyph(in: context.environment))
  }

  @MainActor
  private func run(for span: Span, in context: ViewContext) -> TextRun {
    let style = context.environment.styleSheet.theme.typography[span.role ?? .body]
    return TextRun(
      text: style.apply(to: span.text),
      ink: span.ink ?? (span.role == .caption ? .muted : context.environment.ink),
      attributes: style.attributes.union(span.attributes).union(context.environment.textAttributes),
      link: span.link)
  }
}
