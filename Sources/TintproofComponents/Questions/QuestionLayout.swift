import Tintproof
import TintproofViews

/// The shape that all questions share: a mark, the title and an input, with any detail and a line
/// of hints under them.
///
/// ```text
/// ? Region           fra
///   ▸ Frankfurt
///     San Francisco
///   2 of 14   ↑/↓ move   enter choose
/// ```
struct QuestionLayout<Input: View, Detail: View>: CanvasView {
  let title: String
  /// It is shown in place of the hints.
  var error: String?
  /// A count, which is shown before the hints.
  var status: String?
  let hints: [KeyBinding]
  @ViewBuilder let input: Input
  @ViewBuilder let detail: Detail

  private struct Places {
    var title: Rect
    var input: Rect
    var detail: Rect
    var footer: Rect
  }

  func size(fitting limit: Size, in context: ViewContext) -> Size {
    Size(width: limit.width, height: places(in: limit, context).footer.maxY)
  }

  /// A live region shrinks a flexible view to fit a short window, and would cut any other.
  func sizing(along axis: Axis, in context: ViewContext) -> Sizing { .flexible }

  func draw(on canvas: Canvas, in context: ViewContext) {
    let places = places(in: canvas.size, context)
    let parts = parts(in: context)
    let tone: Tone = error == nil ? .primary : .error
    canvas.draw(mark: "?", stroke: .tone(tone), attributes: .bold)
    parts.title.draw(on: canvas[places.title])
    parts.input.draw(on: canvas[places.input])
    parts.detail.draw(on: canvas[places.detail])
    parts.footer.draw(on: canvas[places.footer])
  }

  private func parts(in context: ViewContext)
    -> (title: Subview, input: Subview, detail: Subview, footer: Subview)
  {
    (
      context.subview(Text(title).bold(), id: "title"),
      context.subview(input.fieldStyle(BareFieldStyle()), id: "input"),
      context.subview(detail, id: "detail"),
      context.subview(footer, id: "footer")
    )
  }

  /// The input goes under a title that leaves it too little room. In a short window the hints give
  /// way first, then the detail and then the title.
  private func places(in room: Size, _ context: ViewContext) -> Places {
    let parts = parts(in: context)
    let indent = QuestionSummary.indent
    let width = max(room.width - indent, 0)
    func size(of part: Subview, rows: Int) -> Size {
      part.size(fitting: Size(width: width, height: max(rows, 0)))
    }
    let inputSize = size(of: parts.input, rows: 1)
    let titleSize = size(of: parts.title, rows: max(room.height - 2, 1))
    let title = Rect(origin: Point(x: indent, y: 0), size: titleSize)
    let columns = QuestionSummary.titleColumns(for: titleSize.width, inLineOf: room.width)
    let offset = self.title.isEmpty ? 0 : columns + QuestionSummary.gap
    let isBeside = titleSize.height <= 1 && offset + inputSize.width <= width
    let input =
      isBeside
      ? Rect(x: indent + offset, y: 0, width: width - offset, height: 1)
      : Rect(x: indent, y: title.maxY, width: width, height: inputSize.height)

    let spare = room.height - input.maxY
    let leastDetail = size(of: parts.detail, rows: 1).height
    let footerRows = size(of: parts.footer, rows: spare - leastDetail).height
    let detailRows = size(of: parts.detail, rows: spare - footerRows).height
    let detail = Rect(x: indent, y: input.maxY, width: width, height: detailRows)
    let footer = Rect(x: indent, y: detail.maxY, width: width, height: footerRows)
    return Places(title: title, input: input, detail: detail, footer: footer)
  }

  @ViewBuilder
  private var footer: some View {
    if let error {
      FieldNote(help: nil, error: error).status(error)
    } else {
      QuestionHints(status: status, hints: hints)
    }
  }
}

/// A count and then the hints. In a narrow window the count goes first, and then the last hint,
/// which is Esc, so that the hints which say how to answer stay longest.
private struct QuestionHints: CanvasView {
  let status: String?
  let hints: [KeyBinding]

  func size(fitting limit: Size, in context: ViewContext) -> Size {
    Size(width: limit.width, height: min(limit.height, 1))
  }

  func draw(on canvas: Canvas, in context: ViewContext) {
    let essential = Array(hints.prefix(1) + hints.dropFirst().suffix(2))
    let needed = context.subview(KeyHints(essential), id: "essential")
      .size(fitting: Size(width: Size.unbounded, height: 1)).width
    let spare = canvas.size.width - needed
    let gap = context.environment.metrics.hintGap
    var line = canvas
    if let status, status.cellWidth + gap <= spare {
      canvas.draw(status, ink: .muted)
      line = canvas.inset(by: Insets(leading: status.cellWidth + gap))
    }
    context.subview(KeyHints(spare < 0 ? essential.dropLast() : hints), id: "hints").draw(on: line)
  }
}

/// A field with no label or box, because the question's title names it.
private struct BareFieldStyle: FieldBoxStyle {
  func makeBody(configuration: Configuration) -> some View { configuration.content }
}
