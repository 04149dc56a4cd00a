/// Keeps a scroll view's position from frame to frame, and in step with the app's binding.
@MainActor
final class Scroller {
  let viewport: Viewport = Viewport()
  private(set) var position: ScrollPosition
  /// The layout that was drawn last.
  private(set) var layout: ScrollLayout = ScrollLayout()
  /// The axis of the bar that the mouse is dragging.
  var draggedBar: Axis?

  private var binding: Binding<ScrollPosition>?
  /// What the binding held when it was last read. Anything else there was written by the app.
  private var lastRead: ScrollPosition?
  private var lastWritten: ScrollPosition?
  /// The frame in which the app last set the position, which then comes before the focus.
  private var frameOfRequest: Int?
  /// The rooms that the content overflowed in the last pass, and so far in this one.
  private var overflowed: (before: Set<Size>, now: Set<Size>) = ([], [])

  init(at position: ScrollPosition) {
    self.position = position
  }

  // MARK: Laying out

  /// Takes over a position that the app has set.
  func read(_ binding: Binding<ScrollPosition>?, host: ViewHost) {
    self.binding = binding
    if let requested = binding?.wrappedValue, requested != lastRead {
      position = requested
      lastRead = requested
      lastWritten = nil
      frameOfRequest = host.frameNumber
    }
    viewport.revealsFocus = host.focus.wantsReveal && frameOfRequest != host.frameNumber
    viewport.soughtID = if case .view(let id, _) = position.destination { id } else { nil }
  }

  func measure(_ content: Subview, in room: Size) -> ScrollLayout {
    viewport.height = room.height
    // Only the same room counts: in another, the content may overflow only because of the bar.
    let layout = ScrollLayout(
      content, axes: viewport.axes, room: room, probablyOverflows: overflowed.before.contains(room))
    if layout.bars.contains(.vertical) { overflowed.now.insert(room) }
    return layout
  }

  /// Chooses the offset at which the content is drawn.
  func willDraw(_ layout: ScrollLayout, followsEnd: Bool) {
    self.layout = layout
    overflowed = (overflowed.now, [])
    viewport.forgetContent()
    viewport.holdsEnd = position.destination == .end || followsEnd && position.isAtEnd
    var offset = layout.clamped(position.offset)
    viewport.overshoot = min(max(position.offset.y, 0) - offset.y, Size.unbounded)
    if viewport.holdsEnd {
      offset.y = layout.limit.y
    } else if case .rect(let rect, let anchor) = position.destination {
      offset = layout.offset(showing: rect, anchor: anchor, from: offset)
    }
    adjust(to: layout.clamped(offset))
  }

  /// Corrects the offset by what drawing has found out. The frames are in the coordinates of the
  /// content. Returns whether the content must be drawn again.
  func didDraw(soughtFrame: Rect?, focusFrame: Rect?) -> Bool {
    let drawn = position.offset
    var offset = Point(x: drawn.x, y: drawn.y + viewport.shift)
    if let soughtFrame, case .view(_, let anchor) = position.destination {
      offset = layout.offset(showing: soughtFrame, anchor: anchor, from: offset)
    } else if let focusFrame, viewport.revealsFocus {
      let revealing = layout.offset(showing: focusFrame, anchor: nil, from: offset)
      if revealing.y < offset.y { position.head(for: nil) }
      offset = revealing
    }
    guard viewport.isSettled else {
      // The limit is out of date, and the destination may still move.
      adjust(to: offset)
      return true
    }
    let isSeeking = soughtFrame != nil && layout.clamped(offset) != drawn
    if isSeeking { adjust(to: layout.clamped(offset)) } else { arrive(at: offset) }
    return position.offset != drawn
  }

  // MARK: Moving

  /// Scrolls for the user, and returns whether anything moved.
  func scroll(to offset: Point) -> Bool {
    let before = position.offset
    arrive(at: offset)
    guard position.offset != before else { return false }
    write()
    // Lazy content may turn out to be longer than its estimate.
    if position.isAtEnd && position.offset.y > before.y { position.head(for: .end) }
    return true
  }

  func scroll(columns: Int = 0, rows: Int = 0) -> Bool {
    scroll(to: Point(x: position.offset.x + columns, y: position.offset.y + rows))
  }

  /// Changes the offset without giving up the destination, or letting go of the end.
  private func adjust(to offset: Point) {
    let before = position
    position.offset = offset
    position.destination = before.destination
    position.isAtEnd = before.isAtEnd
  }

  private func arrive(at offset: Point) {
    position = ScrollPosition(offset: layout.clamped(offset))
    let top = position.offset.y
    position.isAtEnd = top >= layout.limit.y
    position.visibleRows = top..<top + min(layout.window.height, layout.content.height)
    position.contentHeight = layout.content.height
  }

  // MARK: Telling the app

  /// Whether the position has come to rest somewhere that the app has not been told of.
  var needsWrite: Bool {
    binding != nil && viewport.isSettled && position.destination == nil && position != lastWritten
  }

  func write() {
    // A position that the app has set in the meantime is newer than this one.
    guard let binding, binding.wrappedValue == lastRead else { return }
    if position != lastRead { binding.wrappedValue = position }
    lastWritten = position
    lastRead = binding.wrappedValue
  }
}
