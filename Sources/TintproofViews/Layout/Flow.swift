import Tintproof

/// Views side by side that wrap to a new row, as words do.
public struct Flow<Content: View>: CanvasView {
  private let spacing: Space
  private let rowSpacing: Space
  private let content: Content

  /// Creates a flow of views, `spacing` apart.
  public init(spacing: Space = .sm, rowSpacing: Space? = nil, @ViewBuilder content: () -> Content) {
    (self.spacing, self.rowSpacing, self.content) = (spacing, rowSpacing ?? spacing, content())
  }

  public func size(fitting limit: Size, in context: ViewContext) -> Size {
    let places = places(width: limit.width, in: context)
    return Size(width: places.map(\.maxX).max() ?? 0, height: places.map(\.maxY).max() ?? 0)
  }

  public func draw(on canvas: Canvas, in context: ViewContext) {
    let places = places(width: canvas.size.width, in: context)
    for (subview, place) in zip(context.subviews(content), places) {
      subview.draw(on: canvas[place])
    }
  }

  private func places(width: Int, in context: ViewContext) -> [Rect] {
    let (gap, rowGap) = (context.environment.columns(spacing), context.environment.rows(rowSpacing))
    var (places, origin, bottom): ([Rect], Point, Int) = ([], .zero, 0)
    for subview in context.subviews(content) {
      let size = subview.size(fitting: Size(width: width, height: Size.unbounded))
      if origin.x > 0 && origin.x + size.width > width { origin = Point(x: 0, y: bottom + rowGap) }
      places.append(Rect(origin: origin, size: size))
      bottom = max(bottom, origin.y + size.height)
      origin.x += size.width + gap
    }
    return places
  }
}
