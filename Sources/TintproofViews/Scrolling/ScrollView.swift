import Tintproof

/// Shows part of a large view, with scroll bars, and keeps the focused control visible.
///
/// The wheel (sideways too), Page Up, Page Down, Home and End scroll it. So do the arrows, once there is no control
/// left in it to move to. If it holds no control at all, it takes the focus itself.
///
/// Bind a ``ScrollPosition`` to read or set where it is. Put long content in a ``LazyVStack``.
public struct ScrollView<Content: View>: CanvasView {
  private let axes: Axis.Set
  private let position: Binding<ScrollPosition>?
  private let content: Content
  private var followsEnd: Bool = false
  private var fitsContent: Bool = false

  /// Creates a view that scrolls up and down.
  public init(@ViewBuilder content: () -> Content) {
    self.init(.vertical, content: content)
  }

  /// Creates a view that scrolls along `axes`. Content that scrolls sideways does not wrap.
  public init(
    _ axes: Axis.Set = .vertical, position: Binding<ScrollPosition>? = nil,
    @ViewBuilder content: () -> Content
  ) {
    self.axes = axes
    self.position = position
    self.content = content()
  }

  /// Stays at the end while the content grows, as a log or a chat should. Scrolling up stops this,
  /// and scrolling back to the end starts it again. The view starts at the end, unless it has a
  /// position that says otherwise.
  ///
  /// ```swift
  /// ScrollView { ForEach(0..<500) { Text("GET /orders/\($0)") } }.followsEnd()
  /// ```
  public func followsEnd(_ isOn: Bool = true) -> ScrollView {
    var copy = self
    copy.followsEnd = isOn
    return copy
  }

  /// Takes only the height of the content where there is room for it, instead of all spare rows.
  /// Use it in a dialog or a popover, so that short content leaves no empty rows.
  public func fitsContent(_ isOn: Bool = true) -> ScrollView {
    var copy = self
    copy.fitsContent = isOn
    return copy
  }

  public func size(fitting limit: Size, in context: ViewContext) -> Size {
    let (scroller, subview) = parts(in: context)
    let layout = scroller.measure(subview, in: limit)
    return layout.content.outset(by: layout.insets)
  }

  public func sizing(along axis: Axis, in context: ViewContext) -> Sizing {
    guard axis == .vertical, axes.contains(.vertical) else {
      return parts(in: context).subview.sizing(along: axis)
    }
    return fitsContent ? .content : .flexible
  }

  public func draw(on canvas: Canvas, in context: ViewContext) {
    let (scroller, subview) = parts(in: context)
    let layout = scroller.measure(subview, in: canvas.size)
    scroller.willDraw(layout, followsEnd: followsEnd)
    scroller.viewport.top = canvas.frame.y
    scroller.viewport.isMirrored = canvas.isMirrored
    if layout.bars.isEmpty {
      subview.draw(on: canvas, alignment: .topLeading)
      if scroller.didDraw(soughtFrame: nil, focusFrame: nil) { context.host.setNeedsPass() }
    } else {
      let first = canvas.pass.responders.all.count
      let inner = ScrollInput.addingSidewaysWheel(to: canvas.listen(), for: scroller)
      drawScrolled(subview, on: inner, by: scroller)
      drawBars(of: scroller, on: canvas)
      if !canvas.isInert { takeInput(for: scroller, from: first, on: canvas, in: context) }
    }
    if scroller.needsWrite { context.afterDrawing(scroller.write) }
  }

  private func parts(in context: ViewContext) -> (scroller: Scroller, subview: Subview) {
    let scroller = context.host.states.object(for: context.id) {
      Scroller(at: followsEnd ? .end : .top)
    }
    let viewport = scroller.viewport
    viewport.owner = context.id
    viewport.axes = axes
    viewport.outer = context.environment.viewport
    scroller.read(position, host: context.host)
    return (scroller, context.subview(content.transformEnvironment { $0.viewport = viewport }))
  }

  private func drawScrolled(_ subview: Subview, on canvas: Canvas, by scroller: Scroller) {
    let pass = canvas.pass
    let earlierTarget = pass.focusTarget
    let layout = scroller.layout
    let offset = scroller.position.offset
    let sheet = canvas[Rect(size: layout.window)][layout.contentFrame(at: offset)]
    subview.draw(on: sheet)

    let target = pass.focusTarget == earlierTarget ? nil : pass.focusTarget
    let needsPass = scroller.didDraw(
      soughtFrame: scroller.viewport.soughtFrame.map(sheet.fromScreen),
      focusFrame: target.map(sheet.fromScreen))
    guard needsPass else { return }
    pass.host.setNeedsPass()
    // A scroll view around this one must see where the control is going to be.
    guard let target else { return }
    let moved = scroller.position.offset
    pass.focusTarget = sheet.onScreen(
      sheet.fromScreen(target).offset(x: offset.x - moved.x, y: offset.y - moved.y))
  }

  private func drawBars(of scroller: Scroller, on canvas: Canvas) {
    let layout = scroller.layout
    let shown = Rect(origin: scroller.position.offset, size: layout.window)
    if layout.bars.contains(.vertical) {
      canvas.inset(by: Insets(bottom: layout.insets.bottom))
        .drawScrollBar(showing: shown.y..<shown.maxY, of: layout.content.height)
    }
    if layout.insets.bottom > 0 {
      canvas.inset(by: Insets(trailing: layout.insets.trailing))
        .drawScrollBar(along: .horizontal, showing: shown.x..<shown.maxX, of: layout.content.width)
    }
  }

  /// Completes the responder at `index`, now that it is known what the content holds.
  private func takeInput(
    for scroller: Scroller, from index: Int, on canvas: Canvas, in context: ViewContext
  ) {
    let pass = canvas.pass
    let responders = index..<pass.responders.all.count
    pass.responders.all[index].onEvent =
      ScrollInput(scroller: scroller, responders: responders, host: context.host).handle
    // A control that lazy content brings into view must not take the focus from the reader.
    let keepsFocus = context.isFocused && scroller.viewport.hasLazyContent
    guard keepsFocus || !pass.responders.all[responders].contains(where: \.isFocusable) else {
      return
    }
    pass.responders.all[index].control = Control(.scrollArea, label: "")
    pass.responders.all[index].isFocusable = true
    if context.isFocused { drawFocus(of: scroller.layout, on: canvas) }
  }

  private func drawFocus(of layout: ScrollLayout, on canvas: Canvas) {
    let last = Point(x: canvas.size.width - 1, y: canvas.size.height - 1)
    let isVertical = layout.bars.contains(.vertical)
    let start = isVertical ? Point(x: last.x, y: 0) : Point(x: 0, y: last.y)
    let end = isVertical ? Point(x: last.x, y: layout.window.height - 1) : last
    canvas.placeCursor(at: start, isVisible: false)
    canvas.reveal(canvas.bounds)
    canvas.draw(mark: isVertical ? Mark.scrollUp : .scrollLeading, at: start, stroke: .focus)
    canvas.draw(mark: isVertical ? Mark.scrollDown : .scrollTrailing, at: end, stroke: .focus)
  }
}
