import Tintproof

/// Views side by side that wrap to a new row, as words do.
public struct Flow<Content: View>: CanvasView {
  private let spacing: Gap
  private let rowSpacing: Gap
  private let content: Content

  /// Creates a flow of views, `spacing` apart.
  public init(spacing: Space = .sm, rowSpacing: Space? = nil, @ViewBuilder content: () -> Content) {
    self.spacing = .step(spacing)
    self.rowSpacing = .step(rowSpacing ?? spacing)
    self.content = content()
  }

  /// Creates a flow with spacing in cells. By default, rows are half as many cells apart.
  @_disfavoredOverload
  public init(spacing: Int, rowSpacing: Int? = nil, @ViewBuilder content: () -> Content) {
    self.spacing = .cells(spacing)
    self.rowSpacing = .cells(rowSpacing ?? spacing / 2)
    self.content = content()
  }

  public func size(fitting limit: Size, in context: ViewContext) -> Size {
    let frames = frames(width: limit.width, in: context)
    return Size(width: frames.map(\.maxX).max() ?? 0, height: frames.map(\.maxY).max() ?? 0)
  }

  public func draw(on canvas: Canvas, in context: ViewContext) {
    let frames = frames(width: canvas.size.width, in: context)
    for (subview, frame) in zip(context.subviews(content), frames) {
      subview.draw(on: canvas[frame])
    }
  }

  private func frames(width: Int, in context: ViewContext) -> [Rect] {
    let gap = spacing.length(along: .horizontal, in: context.environment)
    let rowGap = rowSpacing.length(along: .vertical, in: context.environment)
    var frames: [Rect] = []
    var origin = Point.zero
    var bottom = 0
    for subview in context.subviews(content) {
      let size = subview.size(fitting: Size(width: width, height: Size.unbounded))
      if origin.x > 0 && origin.x + size.width > width { origin = Point(x: 0, y: bottom + rowGap) }
      frames.append(Rect(origin: origin, size: size))
      bottom = max(bottom, origin.y + size.height)
      origin.x += size.width + gap
    }
    return frames
  }
}
