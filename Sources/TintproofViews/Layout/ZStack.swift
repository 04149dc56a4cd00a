/// Views on top of each other, the last in front.
public struct ZStack<Content: View>: CanvasView {
  private let alignment: Alignment
  private let content: Content

  /// Creates a pile of views, each placed by `alignment`.
  public init(alignment: Alignment = .center, @ViewBuilder content: () -> Content) {
    self.alignment = alignment
    self.content = content()
  }

  public func size(fitting limit: Size, in context: ViewContext) -> Size {
    let sizes = context.subviews(content).map { $0.size(fitting: limit) }
    return Size(width: sizes.map(\.width).max() ?? 0, height: sizes.map(\.height).max() ?? 0)
  }

  public func sizing(along axis: Axis, in context: ViewContext) -> Sizing {
    context.subviews(content).sizing(along: axis)
  }

  public func draw(on canvas: Canvas, in context: ViewContext) {
    for subview in context.subviews(content) { subview.draw(on: canvas, alignment: alignment) }
  }
}
