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
    modified(by: ExactFrame(width: width, height: height, alignment: alignment))
  }

  /// Gives the view a width in columns.
  @_disfavoredOverload
  public func frame(width: Int, height: Length? = nil, alignment: Alignment = .topLeading)
    -> some View
  {
    frame(width: .cells(width), height: height, alignment: alignment)
  }

  /// Gives the view a height in rows.
  @_disfavoredOverload
  public func frame(width: Length? = nil, height: Int, alignment: Alignment = .topLeading)
    -> some View
  {
    frame(width: width, height: .cells(height), alignment: alignment)
  }

  /// Gives the view a size in cells.
  @_disfavoredOverload
  public func frame(width: Int, height: Int, alignment: Alignment = .topLeading) -> some View {
    frame(width: .cells(width), height: .cells(height), alignment: alignment)
  }

  /// Stops the view from growing past a number of columns or rows.
  public func frame(maxWidth: Int = Size.unbounded, maxHeight: Int = Size.unbounded) -> some View {
    modified(by: MaximumFrame(maximum: Size(width: maxWidth, height: maxHeight)))
  }

  /// Keeps the view at the size of its content, however much room there is.
  public func fixedSize() -> some View { modified(by: FixedSize()) }
}

private struct ExactFrame: Modifier {
  let width: Length?
  let height: Length?
  let alignment: Alignment

  func size(of content: Subview, fitting limit: Size, in context: ViewContext) -> Size {
    let columns = width?.cells
    let rows = height(for: content)?.cells
    if let columns, let rows { return Size(width: columns, height: rows) }
    let room = Size(width: columns ?? limit.width, height: rows ?? limit.height).clamped(to: limit)
    let size = content.size(fitting: room)
    // An inline app has no spare rows from which to meet a minimum.
    let least = context.host.placement == .inline ? height?.minimum ?? 0 : 0
    return Size(width: columns ?? size.width, height: rows ?? max(size.height, least))
  }

  func sizing(of content: Subview, along axis: Axis) -> Sizing {
    (axis == .horizontal ? width : height(for: content))?.sizing ?? content.sizing(along: axis)
  }

  func draw(_ content: Subview, on canvas: Canvas, in context: ViewContext) {
    content.draw(on: canvas, alignment: alignment)
  }

  /// Inline, a container's height comes from its content, so a fraction is one of the window.
  private func height(for content: Subview) -> Length? {
    guard case .fraction = height?.sizing.kind else { return height }
    let host = content.node.scope.host
    guard host.placement == .inline else { return height }
    return height?.sizing.length(in: host.display.size.height).map(Length.cells)
  }
}

private struct MaximumFrame: Modifier {
  let maximum: Size

  func size(of content: Subview, fitting limit: Size, in context: ViewContext) -> Size {
    let room = limit.clamped(to: maximum)
    var size = content.size(fitting: room)
    for axis in [Axis.horizontal, .vertical] where isLimited(along: axis) {
      // An inline app takes no more rows than its content needs.
      if axis == .vertical && context.host.placement == .inline { continue }
      size[axis] = content.sizing(along: axis).length(in: room[axis]) ?? size[axis]
    }
    return size
  }

  func sizing(of content: Subview, along axis: Axis) -> Sizing {
    isLimited(along: axis) ? .content : content.sizing(along: axis)
  }

  func draw(_ content: Subview, on canvas: Canvas, in context: ViewContext) {
    content.draw(on: canvas[Rect(size: canvas.size.clamped(to: maximum))])
  }

  private func isLimited(along axis: Axis) -> Bool { maximum[axis] < Size.unbounded }
}

private struct FixedSize: Modifier {
  func sizing(of content: Subview, along axis: Axis) -> Sizing { .fixed }

  func draw(_ content: Subview, on canvas: Canvas, in context: ViewContext) {
    content.draw(on: canvas)
  }
}
