/// Shows the first of its views that fits the width without wrapping, or else the last.
public struct ViewThatFits<Content: View>: CanvasView {
  private let content: Content

  /// Creates the view from its choices, widest first.
  public init(@ViewBuilder content: () -> Content) {
    self.content = content()
  }

  public func size(fitting limit: Size, in context: ViewContext) -> Size {
    choice(width: limit.width, in: context)?.size(fitting: limit) ?? .zero
  }

  public func sizing(along axis: Axis, in context: ViewContext) -> Sizing {
    context.subviews(content).sizing(along: axis)
  }

  public func draw(on canvas: Canvas, in context: ViewContext) {
    choice(width: canvas.size.width, in: context)?.draw(on: canvas, alignment: .topLeading)
  }

  private func choice(width: Int, in context: ViewContext) -> Subview? {
    let subviews = context.subviews(content)
    let open = Size(width: Size.unbounded, height: Size.unbounded)
    return subviews.dropLast().first { $0.size(fitting: open).width <= width } ?? subviews.last
  }
}
