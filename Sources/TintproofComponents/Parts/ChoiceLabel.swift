import Tintproof
import TintproofViews

/// The words beside a checkbox, toggle or radio button. They carry its focus.
@MainActor
struct ChoiceLabel {
  let title: String

  /// The columns of the mark before the words.
  static let markWidth: Int = 3

  /// The mark and the words, with a cell on each side of those for the highlight.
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
