import Tintproof
import TintproofViews

/// The theme's look for rows: the selection's ground, and a mark in the gutter.
@MainActor
struct RowLook {
  let isFocused: Bool
  var selectionGround: Ground

  private let gutter: Int
  private let mark: Mark

  init(isFocused: Bool, mark: Mark = .cursor, in environment: EnvironmentValues) {
    self.isFocused = isFocused
    self.mark = mark
    gutter = environment.metrics.rowGutter
    selectionGround = environment.selectionGround
  }

  /// The space on each side of a row's content. A heading is not indented.
  func margins(isHeading: Bool) -> Insets { Insets(leading: isHeading ? 0 : gutter, trailing: 1) }

  /// Draws one row over `canvas`, and returns the canvas for its content.
  func draw(on canvas: Canvas, isSelected: Bool, isHeading: Bool, ground: Ground?) -> Canvas {
    let fill = isSelected && isFocused ? selectionGround : ground
    let line = if let fill { canvas.painted(fill) } else { canvas }
    if isSelected && isFocused {
      line.draw(mark: mark, stroke: .focus)
    } else if isSelected {
      let bar = Rect(x: 0, y: 0, width: 1, height: line.size.height)
      line.fill(bar, with: .selectionBar, stroke: .tone(.primary))
    }
    return line.inset(by: margins(isHeading: isHeading))
  }
}
