/// A ``CanvasView`` in one frame, with the measurements and children that the frame has asked for.
///
/// Children are built on demand, so a view can choose them by the room that it gets.
@MainActor
class Node {
  let scope: _Scope

  // Most nodes have one child and one or two measurements, which are kept inline.
  private var firstChild: (slot: Int, subview: Subview)?
  private var otherChildren: [Int: Subview] = [:]
  private var childList: [Subview]?
  private var measurements: (latest: Measurement?, earlier: Measurement?)
  private var sizings: (horizontal: Sizing?, vertical: Sizing?)

  private struct Measurement {
    let limit: Size
    let size: Size

    /// Content that fitted is laid out the same in any smaller room that still holds it. Without
    /// this, nested stacks would measure each leaf once for every level above it.
    func answers(_ other: Size) -> Bool {
      size.width <= other.width && other.width <= limit.width
        && size.height <= other.height && other.height <= limit.height
    }
  }

  init(scope: _Scope) {
    self.scope = scope
  }

  func measure(fitting limit: Size) -> Size { .zero }
  func findSizing(along axis: Axis) -> Sizing { .content }
  func draw(on canvas: Canvas) {}

  final func size(fitting limit: Size) -> Size {
    if let known = measurements.latest, known.answers(limit) { return known.size }
    if let known = measurements.earlier, known.answers(limit) { return known.size }
    let size = measure(fitting: limit).clamped(to: limit)
    measurements = (Measurement(limit: limit, size: size), measurements.latest)
    return size
  }

  final func sizing(along axis: Axis) -> Sizing {
    if let known = axis == .horizontal ? sizings.horizontal : sizings.vertical { return known }
    let sizing = findSizing(along: axis)
    if axis == .horizontal { sizings.horizontal = sizing } else { sizings.vertical = sizing }
    return sizing
  }

  final func child(slot: Int, identity: Int? = nil, _ content: () -> some View) -> Subview {
    if let firstChild, firstChild.slot == slot { return firstChild.subview }
    if let known = otherChildren[slot] { return known }
    let subview = Subview(content(), in: scope.child(identity ?? slot))
    if firstChild == nil { firstChild = (slot, subview) } else { otherChildren[slot] = subview }
    return subview
  }

  final func children(along axis: Axis, _ content: () -> some View) -> [Subview] {
    if let childList { return childList }
    var subviews: [Subview] = []
    var inner = scope.child(-1)
    inner.stackAxis = axis
    content()._resolve(in: inner, into: &subviews)
    childList = subviews
    return subviews
  }
}

final class ViewNode<Content: CanvasView>: Node {
  private let view: Content

  init(_ view: Content, scope: _Scope) {
    self.view = view
    super.init(scope: scope)
  }

  override func measure(fitting limit: Size) -> Size {
    view.size(fitting: limit, in: ViewContext(node: self))
  }

  override func findSizing(along axis: Axis) -> Sizing {
    view.sizing(along: axis, in: ViewContext(node: self))
  }

  override func draw(on canvas: Canvas) {
    view.draw(on: canvas, in: ViewContext(node: self))
  }
}

/// No view, or several, where a parent expects one.
private final class StackNode: Node {
  private let layout: StackLayout

  init(_ subviews: [Subview], scope: _Scope) {
    layout = StackLayout(axis: .vertical, gap: 0, alignment: .topLeading, subviews: subviews)
    super.init(scope: scope)
  }

  override func measure(fitting limit: Size) -> Size { layout.size(fitting: limit) }
  override func findSizing(along axis: Axis) -> Sizing { layout.sizing(along: axis) }
  override func draw(on canvas: Canvas) { layout.draw(on: canvas) }
}

extension Subview {
  init(_ content: some View, in scope: _Scope) {
    var subviews: [Subview] = []
    content._resolve(in: scope, into: &subviews)
    self.init(node: subviews.count == 1 ? subviews[0].node : StackNode(subviews, scope: scope))
  }
}
