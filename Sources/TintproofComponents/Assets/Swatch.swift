import Tintproof
import TintproofViews

/// A patch of one raw colour. It is the only way to show a colour that is not a role, and nothing
/// can be written on it.
///
/// ```swift
/// Swatch("#D9480F").frame(width: 6, height: 2)
/// ```
public struct Swatch: CanvasView {
  private let color: Color

  /// Creates a swatch that fills its frame, and is two cells wide without one.
  public init(_ color: Color) {
    self.color = color
  }

  public func size(fitting limit: Size, in context: ViewContext) -> Size {
    Size(width: 2, height: 1)
  }

  public func sizing(along axis: Axis, in context: ViewContext) -> Sizing { .stretch }

  public func draw(on canvas: Canvas, in context: ViewContext) {
    canvas.fill(canvas.bounds, swatch: color)
    guard context.environment.paintsSurfaces,
      color == context.environment.colors[canvas.ground.role]
    else { return }
    // Mark the edges, because the swatch has the same colour as the background.
    canvas.fill(Rect(x: 0, y: 0, width: 1, height: canvas.size.height), with: "▏", stroke: .strong)
    canvas.fill(canvas.lastColumn, with: "▕", stroke: .strong)
  }
}
