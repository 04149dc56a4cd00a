import Tintproof
import TintproofComponents
import TintproofViews

/// One line of progress: a mark, a title, and a detail that lines up with those of other steps.
struct StepRow<Marker: View, Detail: View>: CanvasView {
  private static var markWidth: Int { 2 }
  private static var gap: Int { 3 }

  let title: Text
  /// The columns that the title would like.
  let width: Int
  @ViewBuilder let mark: Marker
  @ViewBuilder let detail: Detail

  func size(fitting limit: Size, in context: ViewContext) -> Size {
    let detail = context.subview(detail).size(fitting: Size(width: limit.width, height: 1))
    return Size(width: Self.markWidth + width + Self.gap + detail.width, height: 1)
  }

  func sizing(along axis: Axis, in context: ViewContext) -> Sizing {
    axis == .horizontal ? .flexible : .fixed
  }

  func draw(on canvas: Canvas, in context: ViewContext) {
    let room = max(canvas.size.width - Self.markWidth, 0)
    let detail = context.subview(detail)
    // In a narrow window, a long title leaves up to half of the line for the detail.
    let wanted = detail.size(fitting: Size(width: room, height: 1)).width
    let titleWidth = min(width, room - min(wanted > 0 ? wanted + Self.gap : 0, room / 2))
    context.subview(mark, id: "mark").draw(on: canvas[Rect(x: 0, y: 0, width: 1, height: 1)])
    context.subview(title.lineLimit(1), id: "title")
      .draw(on: canvas[Rect(x: Self.markWidth, y: 0, width: titleWidth, height: 1)])
    detail.draw(
      on: canvas.inset(by: Insets(leading: Self.markWidth + titleWidth + Self.gap)),
      alignment: .topLeading)
  }
}

extension Icon {
  /// A step that has not run.
  static let waiting: Icon = Icon("waiting", nerdFont: "\u{f10c}", unicode: "○", ascii: "o")
}

extension String {
  /// The text with a space for each run of line breaks.
  var oneLine: String { split(whereSeparator: \.isNewline).joined(separator: " ") }
}
