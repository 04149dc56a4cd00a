import Tintproof
import TintproofViews

/// The label of a checkbox, toggle or radio button. It is highlighted when the control has the
/// focus.
@MainActor
struct ChoiceLabel {
  let title: String

  /// The columns of the mark before the label.
  static let markWidth: Int = 3

  /// The size of the mark and the label, with a cell on each side of the label for the highlight.
  var size: Size { Size(width: Self.markWidth + title.cellWidth + 2, height: 1) }

  func draw(on canvas: Canvas, isFocused: Bool, in environment: EnvironmentValues) {
    let row = canvas[
      Rect(
        x: Self.markWidth, y: 0, width: min(size.width, canvas.size.width) - Self.markWidth,
        height: 1)]
    let words =
      isFocused
      ? Capsule(fill: .selection, shape: .block, environment: environment).draw(on: row)
      : row.inset(by: Insets(columns: 1, rows: 0))
    words.draw(title, alignment: .leading, attributes: isFocused ? .bold : [])
  }
}
