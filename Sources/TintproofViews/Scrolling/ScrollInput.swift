/// Turns the keys and the mouse of a scroll view into moves.
@MainActor
struct ScrollInput {
  let scroller: Scroller
  /// The scroll view's own responder, then those of its content.
  let responders: Range<Int>
  let host: ViewHost

  private static let wheelRows: Int = 3
  /// A cell is narrow, so one column a key would be too slow.
  private static let stepColumns: Int = 4

  private var layout: ScrollLayout { scroller.layout }
  private var offset: Point { scroller.position.offset }
  /// Whether the focus is somewhere other than on the scroll view itself.
  private var movesFocus: Bool { host.focusedID != scroller.viewport.owner }

  func handle(_ event: Event) -> Bool {
    switch event {
    case .key(let key): handle(key)
    case .mouse(let mouse): handle(mouse)
    default: false
    }
  }

  private func handle(_ key: Key) -> Bool {
    let page = max(layout.window.height - 1, 1)
    return switch key {
    case .up: step(down: -1)
    case .down: step(down: 1)
    case .left: step(right: -1)
    case .right: step(right: 1)
    case .pageUp: scroller.scroll(rows: -page)
    case .pageDown: scroller.scroll(rows: page)
    case .home: scroller.scroll(to: .zero)
    case .end where layout.bars.contains(.vertical): scroller.scroll(rows: layout.limit.y)
    case .end: scroller.scroll(columns: layout.limit.x)
    default: false
    }
  }

  private func step(down step: Int) -> Bool {
    movesFocus && host.stepFocus(by: step, wraps: false, within: responders)
      || scroller.scroll(rows: step)
  }

  private func step(right step: Int) -> Bool {
    guard layout.bars.contains(.horizontal) else { return false }
    let columns = (scroller.viewport.isMirrored ? -step : step) * Self.stepColumns
    return movesFocus && host.stepFocusAlongRow(by: step, within: responders)
      || scroller.scroll(columns: columns)
  }

  private func handle(_ mouse: Mouse) -> Bool {
    switch mouse.action {
    case .scrollUp, .scrollDown:
      let step = mouse.action == .scrollUp ? -1 : 1
      return mouse.modifiers.contains(.shift) && layout.bars.contains(.horizontal)
        ? scroller.scroll(columns: step * Self.stepColumns)
        : scroller.scroll(rows: step * Self.wheelRows)
    case .press:
      scroller.draggedBar = bar(at: mouse.position)
      return drag(to: mouse.position)
    case .drag: return drag(to: mouse.position)
    default: return false
    }
  }

  /// Adds the sideways wheel to `canvas`, if the content is wider than the window.
  static func addingSidewaysWheel(to canvas: Canvas, for scroller: Scroller) -> Canvas {
    guard scroller.layout.bars.contains(.horizontal) else { return canvas }
    return canvas.onMouse([.scrollLeft, .scrollRight]) { mouse in
      let isForward = (mouse.action == .scrollRight) != scroller.viewport.isMirrored
      return scroller.scroll(columns: isForward ? stepColumns : -stepColumns)
    }
  }

  private func bar(at point: Point) -> Axis? {
    if layout.bars.contains(.vertical) && point.x == layout.room.width - 1 { return .vertical }
    return point.y >= layout.window.height ? .horizontal : nil
  }

  /// The two ends of a bar stand for the two ends of the content.
  private func drag(to point: Point) -> Bool {
    guard let bar = scroller.draggedBar else { return false }
    let track = max(layout.window[bar] - 1, 1)
    _ = scroller.scroll(
      to: bar == .vertical
        ? Point(x: offset.x, y: layout.limit.y * min(max(point.y, 0), track) / track)
        : Point(x: layout.limit.x * min(max(point.x, 0), track) / track, y: offset.y))
    return true
  }
}
