/// How a scroll view divides its room between the content and the scroll bars.
struct ScrollLayout {
  /// The vertical bar and an empty column before it.
  static let barWidth: Int = 2

  var room: Size = .zero
  var content: Size = .zero
  /// The axes along which the content is cut.
  var bars: Axis.Set = []

  /// The room that the bars take.
  var insets: Insets {
    // In a single row, the content matters more than its bar.
    Insets(
      bottom: bars.contains(.horizontal) && room.height > 1 ? 1 : 0,
      trailing: bars.contains(.vertical) ? Self.barWidth : 0)
  }

  /// The room that is left for the content.
  var window: Size { room.inset(by: insets) }

  /// The largest offset.
  var limit: Point {
    Point(
      x: bars.contains(.horizontal) ? content.width - window.width : 0,
      y: bars.contains(.vertical) ? content.height - window.height : 0)
  }

  func clamped(_ offset: Point) -> Point {
    Point(x: max(min(offset.x, limit.x), 0), y: max(min(offset.y, limit.y), 0))
  }

  /// Where the content lies in the window when it is scrolled to `offset`.
  func contentFrame(at offset: Point) -> Rect {
    Rect(x: -offset.x, y: -offset.y, width: window.width + limit.x, height: window.height + limit.y)
  }

  /// The offset that shows `target`, which is in the coordinates of the content.
  func offset(showing target: Rect, anchor: VerticalAlignment?, from offset: Point) -> Point {
    var result = offset
    if let anchor {
      result.y = target.y - anchor.offset(slack: max(window.height - target.height, 0))
      if anchor == .bottom { result.y = target.maxY - window.height }
    } else {
      result.y += Self.distance(to: target.y - offset.y, length: target.height, in: window.height)
    }
    // A row that is wider than the window must not undo the user's sideways scrolling.
    let left = target.x - offset.x
    let isAcross = target.width > window.width && left < window.width && left + target.width > 0
    if target.width > 0 && !isAcross {
      result.x += Self.distance(to: left, length: target.width, in: window.width)
    }
    return result
  }

  /// The shortest move that shows `length` cells from `start`, with a margin if there is room.
  private static func distance(to start: Int, length: Int, in room: Int) -> Int {
    guard start < 0 || start + length > room else { return 0 }
    let margin = length + 4 <= room ? 2 : 0
    return min(start - margin, max(start + length + margin - room, 0))
  }
}

extension ScrollLayout {
  /// Measures `subview` in `room`. If it probably overflows, assuming so saves a layout.
  @MainActor
  init(_ subview: Subview, axes: Axis.Set, room: Size, probablyOverflows: Bool) {
    self.init(room: room)
    if !probablyOverflows {
      measure(subview, axes: axes)
      guard axes.contains(.vertical), content.height > window.height else { return }
    }
    bars = .vertical
    measure(subview, axes: axes)
    guard content.height <= window.height else { return }
    bars = []
    measure(subview, axes: axes)
  }

  @MainActor
  private mutating func measure(_ subview: Subview, axes: Axis.Set) {
    let height = axes.contains(.vertical) ? Size.unbounded : room.height
    if axes.contains(.horizontal) {
      content = subview.size(fitting: Size(width: Size.unbounded, height: height))
      // Content that takes whatever width it is offered has nothing to scroll to.
      guard content.width > Size.unbounded / 2 else {
        if content.width > window.width { bars.insert(.horizontal) }
        return
      }
    }
    content = subview.size(fitting: Size(width: window.width, height: height))
  }
}
