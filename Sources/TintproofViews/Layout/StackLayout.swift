/// Places views one after another along an axis.
@MainActor
struct StackLayout {
  let arrangement: Arrangement
  let subviews: [Subview]

  private var axis: Axis { arrangement.axis }
  private var gap: Int { arrangement.gap }

  /// A view, and the room that it gets.
  private struct Item {
    let subview: Subview
    let isGreedy: Bool
    var room: Size
  }

  func size(fitting limit: Size) -> Size {
    let plan = plan(in: limit)
    let (axis, cross) = (axis, axis.cross)
    var length = plan.gaps
    var breadth = 0
    for item in plan.items {
      let content = item.subview.size(fitting: item.room)
      // Report the room that a shrunken view got, so that it is drawn in the same room.
      length += item.isGreedy ? content[axis] : item.room[axis]
      breadth = max(breadth, content[cross])
    }
    var size = Size.zero
    size[axis] = length
    size[cross] = breadth
    return size
  }

  func draw(on canvas: Canvas) {
    let cross = axis.cross
    var origin = Point.zero
    for item in plan(in: canvas.size).items {
      let room = item.room
      var size = room
      size[cross] =
        item.subview.sizing(along: cross).length(in: room[cross])
        ?? item.subview.size(fitting: room)[cross]
      let frame = arrangement.alignment.place(size, in: Rect(origin: origin, size: room))
      item.subview.draw(on: canvas[frame])
      if axis == .horizontal { origin.x += room.width + gap } else { origin.y += room.height + gap }
    }
  }

  private func plan(in room: Size) -> (items: [Item], gaps: Int) {
    var shown: [Item] = []
    var empty: [Item] = []
    var requests: [Allocation.Request] = []
    var greedy = 0
    var total = 0
    for subview in subviews where subview.sizing(along: axis).isGreedy { greedy += 1 }
    for subview in subviews {
      let request = request(of: subview, in: room, sharesRoom: greedy > 1)
      // A view with nothing in it takes no gap, but it is still drawn, for its keys and tasks.
      if request.ideal == 0 && request.sizing == .content {
        empty.append(Item(subview: subview, isGreedy: false, room: .zero))
      } else {
        var item = Item(subview: subview, isGreedy: request.sizing.isGreedy, room: room)
        item.room[axis] = request.ideal
        shown.append(item)
        requests.append(request)
        total += request.ideal
      }
    }
    let gaps = gap * max(shown.count - 1, 0)
    // In a scroll view every view mostly has its ideal length, and there is nothing to share out.
    if greedy > 0 || total + gaps > room[axis] {
      let lengths = Allocation.share(max(room[axis] - gaps, 0), between: requests)
      for index in shown.indices { shown[index].room[axis] = lengths[index] }
    }
    return (empty.isEmpty ? shown : shown + empty, gaps)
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
