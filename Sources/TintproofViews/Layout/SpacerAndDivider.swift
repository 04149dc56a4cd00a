import Tintproof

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

/// A line across a stack, in the theme's divider style.
public struct Divider: CanvasView {
  /// Creates a divider.
  public init() {}

  public func size(fitting limit: Size, in context: ViewContext) -> Size {
    Size(width: 1, height: 1)
  }

  public func sizing(along axis: Axis, in context: ViewContext) -> Sizing {
    axis == context.node.scope.stackAxis ? .fixed : .stretch
  }

  public func draw(on canvas: Canvas, in context: ViewContext) {
    canvas.drawLine(along: context.node.scope.stackAxis.cross, style: context.theme.border.divider)
  }
}
