/// Places views one after another along an axis.
@MainActor
struct StackLayout {
  let axis: Axis
  let gap: Int
  let alignment: Alignment
  let subviews: [Subview]

  func sizing(along axis: Axis) -> Sizing { subviews.sizing(along: axis) }

  func size(fitting limit: Size) -> Size {
    let plan = plan(in: limit)
    var size = Size.zero
    var length = plan.gaps
    for item in plan.items {
      let content = item.subview.size(fitting: item.room)
      // A view that had to give way must meet the same room again when it is drawn.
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
      subview.draw(on: canvas[alignment.place(size, in: Rect(origin: origin, size: room))])
      if axis == .horizontal { origin.x += room.width + gap } else { origin.y += room.height + gap }
    }
  }

  private func plan(in room: Size) -> (items: [(subview: Subview, room: Size)], gaps: Int) {
    var shown: [Subview] = []
    var claims: [Allocation.Claim] = []
    var hidden: [(subview: Subview, room: Size)] = []
    var greedy = 0
    for subview in subviews where subview.sizing(along: axis).isGreedy { greedy += 1 }
    for subview in subviews {
      let claim = claim(of: subview, in: room, hasRivals: greedy > 1)
      // A view with nothing in it takes no gap, but it is still drawn, for its keys and tasks.
      if claim.ideal == 0 && claim.sizing == .content {
        hidden.append((subview, .zero))
      } else {
        shown.append(subview)
        claims.append(claim)
      }
    }
    let gaps = gap * max(shown.count - 1, 0)
    var items: [(subview: Subview, room: Size)] = []
    for (subview, length) in zip(
      shown, Allocation.share(max(room[axis] - gaps, 0), between: claims))
    {
      var size = room
      size[axis] = length
      items.append((subview, size))
    }
    return (items + hidden, gaps)
  }

  /// Flexible views side by side get widths by weight alone, so that they line up in columns. One
  /// with no rival gets what is left whatever it holds, which saves measuring it.
  private func claim(of subview: Subview, in room: Size, hasRivals: Bool) -> Allocation.Claim {
    let sizing = subview.sizing(along: axis)
    let ignoresContent = sizing.isGreedy && (axis == .horizontal || !hasRivals)
    return Allocation.Claim(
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
