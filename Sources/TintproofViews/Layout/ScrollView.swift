/// Shows part of a tall view, with a scroll bar, and keeps the focused control visible.
///
/// The wheel, Page Up and Page Down scroll it. So do the arrows, once there is no control left in
/// it to move to. If it holds no control at all, it takes the focus itself.
public struct ScrollView<Content: View>: CanvasView {
  private let content: Content

  /// Creates a scroll view.
  public init(@ViewBuilder content: () -> Content) {
    self.content = content()
  }

  private struct Position {
    var offset: Int = 0
    /// The size of the scroll view in the last frame, if its content overflowed.
    var overflowedRoom: Size?
  }

  /// The scroll bar and an empty column before it.
  private static var barWidth: Int { 2 }

  public func size(fitting limit: Size, in context: ViewContext) -> Size {
    let (size, overflows) = contentSize(in: limit, context: context)
    return Size(width: size.width + (overflows ? Self.barWidth : 0), height: size.height)
  }

  public func sizing(along axis: Axis, in context: ViewContext) -> Sizing {
    axis == .vertical ? .flexible : context.subview(content).sizing(along: axis)
  }

  public func draw(on canvas: Canvas, in context: ViewContext) {
    let (size, overflows) = contentSize(in: canvas.size, context: context)
    let position = context.state(Position())
    position.value.overflowedRoom = overflows ? canvas.size : nil
    guard overflows else {
      position.value.offset = 0
      return context.subview(content).draw(on: canvas, alignment: .topLeading)
    }
    let limit = size.height - canvas.size.height
    let offset = min(max(position.value.offset, 0), limit)
    position.value.offset = offset

    let pass = canvas.pass
    let first = pass.responders.all.count
    let earlierTarget = pass.focusTarget
    let width = canvas.size.width - Self.barWidth
    context.subview(content).draw(
      on: canvas.listen()[Rect(x: 0, y: -offset, width: width, height: size.height)])
    canvas.drawScrollBar(showing: offset..<offset + canvas.size.height, of: size.height)
    guard !canvas.isInert else { return }

    let scroller = Scroller(
      position: position, limit: limit, page: max(canvas.size.height - 1, 1),
      responders: first..<pass.responders.all.count, host: context.host)
    scroller.attach(to: canvas, isFocused: context.isFocused)
    if context.host.focus.wantsReveal, let target = pass.focusTarget, target != earlierTarget {
      scroller.reveal(target, in: canvas)
    }
  }

  private func contentSize(in room: Size, context: ViewContext) -> (Size, overflows: Bool) {
    let subview = context.subview(content)
    func size(barWidth: Int) -> Size {
      subview.size(fitting: Size(width: room.width - barWidth, height: Size.unbounded))
    }
    // Content that overflowed the same room in the last frame probably still does. Assuming so saves
    // a layout. In another room it must be measured: it may overflow only because of the bar.
    if context.state(Position()).value.overflowedRoom == room
      || size(barWidth: 0).height > room.height
    {
      let narrow = size(barWidth: Self.barWidth)
      if narrow.height > room.height { return (narrow, true) }
    }
    return (size(barWidth: 0), false)
  }

  @MainActor
  private struct Scroller {
    let position: Stored<Position>
    let limit: Int
    let page: Int
    /// The scroll view's own responder, then those of its content.
    let responders: Range<Int>
    let host: ViewHost

    func attach(to canvas: Canvas, isFocused: Bool) {
      let pass = canvas.pass
      let index = responders.lowerBound
      pass.responders.all[index].onEvent = handle
      guard !pass.responders.all[responders].contains(where: \.isFocusable) else { return }
      pass.responders.all[index].control = Control(.scrollArea, label: "")
      pass.responders.all[index].isFocusable = true
      guard isFocused else { return }
      let corner = Point(x: canvas.size.width - 1, y: 0)
      canvas.placeCursor(at: corner, isVisible: false)
      canvas.reveal(canvas.bounds)
      canvas.draw(mark: "▲", at: corner, stroke: .focus)
      canvas.draw(mark: "▼", at: Point(x: corner.x, y: canvas.size.height - 1), stroke: .focus)
    }

    /// Scrolls just far enough to show `target`, with a margin if there is room.
    func reveal(_ target: Rect, in canvas: Canvas) {
      let top = target.y - canvas.frame.y
      let height = canvas.size.height
      let margin = target.height + 4 <= height ? 2 : 0
      guard top < 0 || top + target.height > height, target != canvas.frame else { return }
      let move = min(top - margin, max(top + target.height + margin - height, 0))
      guard scroll(by: move) else { return }
      canvas.pass.focusTarget = target.offset(y: -move)
      host.setNeedsPass()
    }

    private func handle(_ event: Event) -> Bool {
      switch event {
      case .key(.up): host.stepFocus(by: -1, wraps: false, within: responders) || scroll(by: -1)
      case .key(.down): host.stepFocus(by: 1, wraps: false, within: responders) || scroll(by: 1)
      case .key(.pageUp): scroll(by: -page)
      case .key(.pageDown): scroll(by: page)
      case .key(.home): scroll(by: -limit)
      case .key(.end): scroll(by: limit)
      case .mouse(let mouse) where mouse.action == .scrollUp: scroll(by: -3)
      case .mouse(let mouse) where mouse.action == .scrollDown: scroll(by: 3)
      default: false
      }
    }

    private func scroll(by rows: Int) -> Bool {
      let before = position.value.offset
      position.value.offset = min(max(before + rows, 0), limit)
      return position.value.offset != before
    }
  }
}
