import Tintproof
import TintproofViews

/// The filled shape of a button, badge or chip: a one-cell cap at each end, with the label between
/// them.
@MainActor
struct Capsule {
  /// What fills it, or `nil` for an outline.
  let fill: Ground?
  let shape: ButtonShape
  let environment: EnvironmentValues

  /// Draws the shape over `canvas`, which is one row or three, and returns the row for the label.
  func draw(on canvas: Canvas) -> Canvas {
    let isTall = canvas.size.height >= 3
    let inside = Insets(columns: 1, rows: isTall ? 1 : 0)
    guard let fill, canvas.shows(fill) else {
      drawOutline(on: canvas, isTall: isTall)
      return fill.map(canvas.inset(by: inside).painted) ?? canvas.inset(by: inside)
    }
    if isTall { return canvas.drawHalfBlockFill(of: fill).inset(by: Insets(columns: 1, rows: 0)) }
    if shape == .bracket {
      let filled = canvas.painted(fill)
      drawOutline(on: filled, isTall: false)
      return filled.inset(by: inside)
    }
    let (leading, trailing) = caps
    canvas.fill(Rect(x: 0, y: 0, width: 1, height: 1), with: leading, edgeOf: fill)
    canvas.fill(canvas.lastColumn, with: trailing, edgeOf: fill)
    return canvas.inset(by: inside).painted(fill)
  }

  private var caps: (Mark, Mark) {
    shape == .pill ? (.pillLeading, .pillTrailing) : (.capLeading, .capTrailing)
  }

  private func drawOutline(on canvas: Canvas, isTall: Bool) {
    let theme = environment.theme
    if isTall {
      return canvas.drawBorder(theme.border.control, corners: theme.radius.control, stroke: .strong)
    }
    let (leading, trailing): (Mark, Mark) =
      shape == .pill ? (.parenLeading, .parenTrailing) : (.bracketLeading, .bracketTrailing)
    canvas.draw(mark: leading, stroke: .strong)
    canvas.draw(mark: trailing, at: canvas.lastColumn.origin, stroke: .strong)
  }
}
