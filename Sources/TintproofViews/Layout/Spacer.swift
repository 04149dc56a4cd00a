/// Takes the room in a stack that no other view wants.
public struct Spacer: CanvasView {
  /// Creates a spacer.
  public init() {}

  public func size(fitting limit: Size, in context: ViewContext) -> Size { .zero }

  public func sizing(along axis: Axis, in context: ViewContext) -> Sizing {
    axis == context.node.scope.stackAxis ? .flexible(weight: 0) : .content
  }

  public func draw(on canvas: Canvas, in context: ViewContext) {}
}
