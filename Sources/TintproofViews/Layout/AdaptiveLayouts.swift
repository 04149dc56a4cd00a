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

/// Takes all the width that it is offered, and builds its content to suit.
///
/// ```swift
/// WidthReader { width in
///   if width >= 60 { HStack { Text("Plan"); Text("Usage") } } else { Text("Plan") }
/// }
/// ```
public struct WidthReader<Content: View>: CanvasView {
  private let content: (Int) -> Content

  /// Creates the view. `content` gets the number of columns.
  public init(@ViewBuilder content: @escaping (_ width: Int) -> Content) {
    self.content = content
  }

  public func size(fitting limit: Size, in context: ViewContext) -> Size {
    let height = subview(width: limit.width, in: context).size(fitting: limit).height
    return Size(width: limit.width, height: height)
  }

  public func sizing(along axis: Axis, in context: ViewContext) -> Sizing {
    // The width is not known yet, so use the vertical sizing of the content last drawn.
    axis == .horizontal ? .flexible : context.state(Sizing.content).value
  }

  public func draw(on canvas: Canvas, in context: ViewContext) {
    let subview = subview(width: canvas.size.width, in: context)
    let assumed = context.state(Sizing.content)
    let sizing = subview.sizing(along: .vertical)
    if sizing != assumed.value { context.afterDrawing { assumed.value = sizing } }
    subview.draw(on: canvas, alignment: .topLeading)
  }

  /// Every width shares one identity, so state and focus survive a resize.
  private func subview(width: Int, in context: ViewContext) -> Subview {
    context.node.child(slot: width, identity: 0) { content(min(width, Frame.sizeLimit.width)) }
  }
}
