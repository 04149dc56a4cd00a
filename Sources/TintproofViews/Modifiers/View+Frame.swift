extension View {
  /// Gives the view a width or height, and places it in that by `alignment`.
  ///
  /// ```swift
  /// HStack {
  ///   Text("Regions").frame(width: 20)
  ///   Text("Load").frame(width: .fraction(0.25))
  ///   Text("Notes").frame(width: .fill)
  /// }
  /// ```
  public func frame(
    width: Length? = nil, height: Length? = nil, alignment: Alignment = .topLeading
  ) -> some View {
    AnyView(Framed(content: AnyView(self), width: width, height: height, alignment: alignment))
  }

  /// Stops the view from growing past a number of columns or rows.
  public func frame(maxWidth: Int = Size.unbounded, maxHeight: Int = Size.unbounded) -> some View {
    AnyView(Capped(content: AnyView(self), cap: Size(width: maxWidth, height: maxHeight)))
  }

  /// Keeps the view at the size of its content, however much room there is.
  public func fixedSize() -> some View { AnyView(Rigid(content: AnyView(self))) }
}

private struct Framed: CanvasView {
  let content: AnyView
  let width: Length?
  let height: Length?
  let alignment: Alignment

  func size(fitting limit: Size, in context: ViewContext) -> Size {
    let (columns, rows) = (width?.cells, height?.cells)
    if let columns, let rows { return Size(width: columns, height: rows) }
    let room = Size(width: columns ?? limit.width, height: rows ?? limit.height).clamped(to: limit)
    let size = context.subview(content).size(fitting: room)
    return Size(width: columns ?? size.width, height: rows ?? size.height)
  }

  func sizing(along axis: Axis, in context: ViewContext) -> Sizing {
    (axis == .horizontal ? width : height)?.sizing ?? context.subview(content).sizing(along: axis)
  }

  func draw(on canvas: Canvas, in context: ViewContext) {
    context.subview(content).draw(on: canvas, alignment: alignment)
  }
}

private struct Capped: CanvasView {
  let content: AnyView
  let cap: Size

  func size(fitting limit: Size, in context: ViewContext) -> Size {
    let (subview, room) = (context.subview(content), limit.clamped(to: cap))
    var size = subview.size(fitting: room)
    for axis in [Axis.horizontal, .vertical] where isCapped(along: axis) {
      size[axis] = subview.sizing(along: axis).length(in: room[axis]) ?? size[axis]
    }
    return size
  }

  func sizing(along axis: Axis, in context: ViewContext) -> Sizing {
    isCapped(along: axis) ? .content : context.subview(content).sizing(along: axis)
  }

  func draw(on canvas: Canvas, in context: ViewContext) {
    context.subview(content).draw(on: canvas[Rect(size: canvas.size.clamped(to: cap))])
  }

  private func isCapped(along axis: Axis) -> Bool { cap[axis] < Size.unbounded }
}

private struct Rigid: WrapperView {
  let content: AnyView

  func sizing(along axis: Axis, in context: ViewContext) -> Sizing { .fixed }

  func draw(on canvas: Canvas, in context: ViewContext) {
    context.subview(content).draw(on: canvas)
  }
}
