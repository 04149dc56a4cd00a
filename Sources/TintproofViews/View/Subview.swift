/// A child of a ``CanvasView``, ready to be measured and drawn in this frame.
@MainActor
public struct Subview {
  let node: Node

  /// The size that its content needs, never more than `limit`.
  public func size(fitting limit: Size) -> Size { node.size(fitting: limit) }

  /// How it uses spare room along `axis`.
  public func sizing(along axis: Axis) -> Sizing { node.sizing(along: axis) }

  /// Draws it over the whole of `canvas`.
  public func draw(on canvas: Canvas) {
    node.draw(on: canvas.configured(for: node.scope))
    for unplaced in node.unplacedNodes { unplaced.draw(on: canvas[Rect(size: .zero)]) }
  }

  /// Draws it at the size that it takes in `canvas`, placed by `alignment`.
  public func draw(on canvas: Canvas, alignment: Alignment) {
    draw(on: canvas[alignment.place(size(in: canvas.size), in: canvas.bounds)])
  }

  /// The size that it takes in `room`: all of an axis along which it grows, else its content.
  public func size(in room: Size) -> Size {
    let width = sizing(along: .horizontal).length(in: room.width)
    let height = sizing(along: .vertical).length(in: room.height)
    if let width, let height { return Size(width: width, height: height) }
    let content = size(fitting: Size(width: width ?? room.width, height: height ?? room.height))
    return Size(width: width ?? content.width, height: height ?? content.height)
  }
}

extension Subview {
  init(_ content: some View, in scope: _Scope) {
    var subviews: [Subview] = []
    content._resolve(in: scope, into: &subviews)
    self.init(node: .combining(subviews, in: scope))
  }
}
