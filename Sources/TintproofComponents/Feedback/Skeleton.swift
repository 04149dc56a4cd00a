import Tintproof
import TintproofViews

/// Holds the place of content that is still loading, with a shimmer that passes along it.
///
/// ```swift
/// Skeleton(lines: 3).frame(width: 32)
/// ```
public struct Skeleton: CanvasView {
  private let lines: Int

  /// The columns that the shimmer covers.
  private static let shimmer: Int = 6

  /// Creates lines as wide as their container. The last of several is shorter, as in a paragraph.
  public init(lines: Int = 1) {
    self.lines = min(max(lines, 0), Size.unbounded)
  }

  public func size(fitting limit: Size, in context: ViewContext) -> Size {
    Size(width: 16, height: lines)
  }

  public func sizing(along axis: Axis, in context: ViewContext) -> Sizing {
    axis == .horizontal ? .flexible : .content
  }

  public func draw(on canvas: Canvas, in context: ViewContext) {
    let environment = context.environment
    canvas.addControl(Control(.progress, label: "", value: environment.localized(.busy)))
    let isSolid = environment.paintsSurfaces && environment.glyphSet != .ascii
    let step = canvas.animationStep(every: context.theme.motion.fast, in: context)
    // It starts out of sight, so a still skeleton is even, and rests before it comes round again.
    let x = step * 2 % (canvas.size.width + 4 * Self.shimmer) - Self.shimmer
    for y in canvas.visibleRows {
      let isShort = y > 0 && y == lines - 1
      let line = canvas[row: y].inset(by: Insets(trailing: isShort ? canvas.size.width * 2 / 5 : 0))
      line.fill(line.bounds, with: isSolid ? "▆" : "░", stroke: .border)
      line.fill(
        Rect(x: x - y, y: 0, width: Self.shimmer, height: 1), with: isSolid ? "▆" : "▒",
        stroke: .strong)
    }
  }
}
