import Tintproof

extension Text: CanvasView {
  public func size(fitting limit: Size, in context: ViewContext) -> Size {
    let lines = lines(fitting: limit, in: context.environment)
    var width = 0
    for line in lines { width = max(width, line.width) }
    return Size(width: width, height: lines.count)
  }

  public func draw(on canvas: Canvas, in context: ViewContext) {
    var links = LinkPainter(context: context)
    // Out of sight there is nothing to draw, but Tab must still find the links.
    guard !canvas.visibleRows.isEmpty || hasLinks else { return }
    for (y, line) in lines(fitting: canvas.size, in: context.environment).enumerated() {
      let start = alignment.offset(slack: canvas.size.width - line.width)
      // The line is placed by the layout's direction; the order within it is the terminal's job.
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

  @MainActor
  private func lines(fitting limit: Size, in environment: EnvironmentValues) -> [TextLine] {
    var runs: [TextRun] = []
    for span in spans {
      let style = environment.theme.typography[span.role ?? .body]
      runs.append(
        TextRun(
          text: style.apply(to: span.text),
          ink: span.ink ?? (span.role == .caption ? .muted : environment.ink),
          attributes: style.attributes.union(span.attributes).union(environment.textAttributes),
          link: span.link))
    }
    return TextLine.wrap(runs, width: limit.width, maximumLines: min(maximumLines, limit.height))
  }
}

extension TypeStyle {
  /// The style's weight, slant and underline.
  public var attributes: TextAttributes {
    [bold ? .bold : [], italic ? .italic : [], underline ? .underline : []]
  }

  /// `text` in the style's case and tracking.
  public func apply(to text: String) -> String {
    let cased =
      switch letterCase {
      case .none: text
      case .upper: text.uppercased()
      case .lower: text.lowercased()
      }
    // Spaces would break the joins and conjuncts of scripts that have no case.
    guard tracking > 0, !cased.contains(where: { $0.isLetter && !$0.isCased }) else { return cased }
    return cased.map(String.init).joined(separator: "\u{a0}")
  }
}
