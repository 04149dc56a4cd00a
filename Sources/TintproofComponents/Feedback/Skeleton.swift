import Tintproof
import TintproofViews

/// A placeholder for content that is still loading, with an animated shimmer.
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
    // The shimmer starts outside the view, so it is hidden when motion is reduced. It also pauses
    // between passes.
    let x = step * 2 % (canvas.size.width + 4 * Self.shimmer) - Self.shimmer
    for y in canvas.visibleRows {
      let isShort = y > 0 && y == lines - 1
      let line = canvas[row: y].inset(by: Insets(trailing: isShort ? canvas.size.width * 2 / 5 : 0))
      line.fill(line.bounds, with: isSolid ? Mark.placeholder : .placeholderHatch, stroke: .border)
      line.fill(
        Rect(x: x - y, y: 0, width: Self.shimmer, height: 1),
        with: isSolid ? Mark.placeholder : .placeholderShimmer,
        stroke: .strong)
    }
  }
}
