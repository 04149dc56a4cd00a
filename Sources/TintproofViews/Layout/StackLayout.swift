/// Places views one after another along an axis.
@MainActor
struct StackLayout {
  let arrangement: Arrangement
  let subviews: [Subview]

  private var axis: Axis { arrangement.axis }
  private var gap: Int { arrangement.gap }

  func size(fitting limit: Size) -> Size {
    let plan = plan(in: limit)
    var size = Size.zero
    var length = plan.gaps
    for item in plan.items {
      let content = item.subview.size(fitting: item.room)
      // Report the room that a shrunken view got, so that it is drawn in the same room.
      length += item.subview.sizing(along: axis).isGreedy ? content[axis] : item.room[axis]
      size[axis.cross] = max(size[axis.cross], content[axis.cross])
    }
    size[axis] = length
    return size
  }

  func draw(on canvas: Canvas) {
    var origin = Point.zero
    for (subview, room) in plan(in: canvas.size).items {
      var size = room
      size[axis.cross] =
        subview.sizing(along: axis.cross).length(in: room[axis.cross])
        ?? subview.size(fitting: room)[axis.cross]
      let frame = arrangement.alignment.place(size, in: Rect(origin: origin, size: room))
      subview.draw(on: canvas[frame])
      if axis == .horizontal { origin.x += room.width + gap } else { origin.y += room.height + gap }
    }
  }

  private func plan(in room: Size) -> (items: [(subview: Subview, room: Size)], gaps: Int) {
    var shown: [Subview] = []
    var requests: [Allocation.Request] = []
    var empty: [(subview: Subview, room: Size)] = []
    var greedy = 0
    for subview in subviews where subview.sizing(along: axis).isGreedy { greedy += 1 }
    for subview in subviews {
      let request = request(of: subview, in: room, sharesRoom: greedy > 1)
      // A view with nothing in it takes no gap, but it is still drawn, for its keys and tasks.
      if request.ideal == 0 && request.sizing == .content {
        empty.append((subview, .zero))
      } else {
        shown.append(subview)
        requests.append(request)
      }
    }
    let gaps = gap * max(shown.count - 1, 0)
    var items: [(subview: Subview, room: Size)] = []
    for (subview, length) in zip(
      shown, Allocation.share(max(room[axis] - gaps, 0), between: requests))
    {
      var size = room
      size[axis] = length
      items.append((subview, size))
    }
    return (items + empty, gaps)
  }

  /// Flexible views side by side get widths by weight alone, so that they line up in columns. A
  /// stack's only flexible view gets all the spare room, so it need not be measured.
  private func request(of subview: Subview, in room: Size, sharesRoom: Bool) -> Allocation.Request {
    let sizing = subview.sizing(along: axis)
    let ignoresContent = sizing.isGreedy && (axis == .horizontal || !sharesRoom)
    return Allocation.Request(
      sizing: sizing, ideal: ignoresContent ? 0 : subview.size(fitting: room)[axis])
  }
}

extension [Subview] {
  /// A container grows if anything in it does.
  @MainActor
  func sizing(along axis: Axis) -> Sizing {
    for subview in self where subview.sizing(along: axis).isGreedy { return .flexible }
    return .content
  }
}
