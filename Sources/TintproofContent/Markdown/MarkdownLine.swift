import Tintproof
import TintproofViews

/// A line of prose or code before it is wrapped, with its styles and links.
struct MarkdownLine {
  struct Link {
    var bytes: Range<Int>
    let destination: String
  }

  let styled: StyledLine<MarkdownSpanStyle>
  /// In order, without overlap.
  let links: [Link]

  init(_ text: MeasuredLine, spans: [StyledLine<MarkdownSpanStyle>.Span], links: [Link] = []) {
    styled = StyledLine(text, spans: spans, base: MarkdownSpanStyle(ink: .text))
    self.links = links
  }

  var text: MeasuredLine { styled.text }
}

extension [MarkdownLine] {
  /// The lines wrapped as prose, one segment for each row.
  func segments(x: Int, width: Int) -> [MarkdownRow.Segment] {
    flatMap { line in
      line.text.proseRows(width: width).map {
        MarkdownRow.Segment(line: line, part: LineRow(columns: $0), x: x, width: $0.count)
      }
    }
  }
}

/// How a part of a ``MarkdownLine`` is drawn.
struct MarkdownSpanStyle: SpanStyle {
  var ink: Ink
  var attributes: TextAttributes = []
  /// Whether it is inline code, which has a ground of its own.
  var isCode: Bool = false

  @MainActor
  func draw(_ text: String, on canvas: Canvas) {
    guard isCode, case .surface(let behind) = canvas.ground else {
      canvas.draw(text, ink: ink, attributes: attributes)
      return
    }
    let ground: Surface = Surface.all.contains(behind) ? .tint(.primary) : .surface
    canvas.painted(.surface(ground)).draw(text, ink: ink, attributes: attributes)
  }
}
