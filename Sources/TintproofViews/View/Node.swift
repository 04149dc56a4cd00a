/// One placement of a view in one frame. It caches the view's measurements and children.
///
/// Children are built on demand, so a view can choose them by the room that it gets.
@MainActor
class Node {
  let scope: _Scope
  /// Set on the views of a ``ForEach`` or ``Group``, which a modifier may wrap one by one.
  final var elementID: ViewID?
  /// False for a modifier such as `task` on empty content. It must run, but must not use up a gap
  /// or a grid cell.
  final var takesPlace: Bool = true
  /// The nodes that take no place and are drawn along with this one.
  private(set) final var unplacedNodes: [Subview] = []

  // Most nodes have one child and one or two measurements, which are stored inline.
  private var firstChild: (slot: Int, subview: Subview)?
  private var otherChildren: [Int: Subview] = [:]
  private var childList: [Subview]?
  private var measurements: (latest: Measurement?, earlier: Measurement?)
  /// Nested stacks that are short of room ask for many sizes. Forgetting them would make the work
  /// double with each level.
  private var olderMeasurements: [Size: Size] = [:]
  private var sizings: (horizontal: Sizing?, vertical: Sizing?)

  private struct Measurement {
    let limit: Size
    let size: Size

    /// Content that fitted is laid out the same in any smaller room that still holds it. Without
    /// this, nested stacks would measure each leaf once for every level above it.
    func isValid(for other: Size) -> Bool {
      size.width <= other.width && other.width <= limit.width
        && size.height <= other.height && other.height <= limit.height
    }
  }

  init(scope: _Scope) {
    self.scope = scope
  }

  func computeSize(fitting limit: Size) -> Size { .zero }
  func computeSizing(along axis: Axis) -> Sizing { .content }
  func draw(on canvas: Canvas) {}

  final func size(fitting limit: Size) -> Size {
    if let cached = measurements.latest, cached.isValid(for: limit) { return cached.size }
    if let cached = measurements.earlier, cached.isValid(for: limit) { return cached.size }
    if let cached = olderMeasurements[limit] { return cached }
    let size = computeSize(fitting: limit).clamped(to: limit)
    if let evicted = measurements.earlier { olderMeasurements[evicted.limit] = evicted.size }
    measurements = (Measurement(limit: limit, size: size), measurements.latest)
    return size
  }

  final func sizing(along axis: Axis) -> Sizing {
    if let cached = axis == .horizontal ? sizings.horizontal : sizings.vertical { return cached }
    let sizing = computeSizing(along: axis)
    if axis == .horizontal { sizings.horizontal = sizing } else { sizings.vertical = sizing }
    return sizing
  }

  /// The child that is cached under `slot`. Its state follows `identity`, or else the slot.
  final func child(slot: Int, identity: Int? = nil, _ content: () -> some View) -> Subview {
    if let firstChild, firstChild.slot == slot { return firstChild.subview }
    if let cached = otherChildren[slot] { return cached }
    let subview = Subview(content(), in: scope.child(identity ?? slot, arranged: .column))
    if firstChild == nil { firstChild = (slot, subview) } else { otherChildren[slot] = subview }
    return subview
  }

  /// Each view in `content`, for a container that places them one by one.
  final func children(arranged arrangement: Arrangement, _ content: () -> some View) -> [Subview] {
    if let childList { return childList }
    var subviews: [Subview] = []
    var inner = scope.child(ReservedPosition.childList, arranged: arrangement)
    inner.stackAxis = arrangement.axis
    content()._resolve(in: inner, into: &subviews)
    unplacedNodes += subviews.removeUnplaced()
    childList = subviews
    return subviews
  }

  /// Whether it takes spare rows of its own accord, as a list does, and not for a child's sake.
  final var growsByItself: Bool {
    guard sizing(along: .vertical).isGreedy else { return false }
    let children =
      (childList ?? []) + otherChildren.values + [firstChild?.subview].compactMap(\.self)
    return !children.sizing(along: .vertical).isGreedy
  }

  /// A node that draws nothing and takes no place.
  static func placeholder(in scope: _Scope) -> Node {
    let node = Node(scope: scope)
    node.takesPlace = false
    return node
  }

  /// One node for any number of views. Several are stacked as `scope` arranges them.
  static func combining(_ subviews: consuming [Subview], in scope: _Scope) -> Node {
    let unplaced = subviews.removeUnplaced()
    let node = subviews.count == 1 ? subviews[0].node : StackNode(subviews, scope: scope)
    if !unplaced.isEmpty { node.unplacedNodes += unplaced }
    return node
  }
}

final class ViewNode<Content: CanvasView>: Node {
  private let view: Content

  init(_ view: Content, scope: _Scope) {
    self.view = view
    super.init(scope: scope)
  }

  override func computeSize(fitting limit: Size) -> Size {
    var size = view.size(fitting: limit, in: ViewContext(node: self))
    if size.height > 1, let rows = scope.host.region?.scrollingRowLimit, growsByItself {
      size.height = min(size.height, rows)
    }
    return size
  }

  override func computeSizing(along axis: Axis) -> Sizing {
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
    layout = StackLayout(arrangement: scope.arrangement, subviews: subviews)
    super.init(scope: scope)
  }

  override func computeSize(fitting limit: Size) -> Size { layout.size(fitting: limit) }
  override func computeSizing(along axis: Axis) -> Sizing { layout.subviews.sizing(along: axis) }
  override func draw(on canvas: Canvas) { layout.draw(on: canvas) }
}

extension [Subview] {
  @MainActor
  fileprivate mutating func removeUnplaced() -> [Subview] {
    // A loop, because a closure would check the actor for each view.
    var unplaced: [Subview] = []
    for subview in self where !subview.node.takesPlace { unplaced.append(subview) }
    if !unplaced.isEmpty { removeAll { !$0.node.takesPlace } }
    return unplaced
  }
}
