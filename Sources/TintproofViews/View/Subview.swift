/// A child of a ``CanvasView``, ready to be measured and drawn in this frame.
@MainActor
public struct Subview {
  let node: Node

  /// The room that its content wants, never more than `limit`.
  public func size(fitting limit: Size) -> Size { node.size(fitting: limit) }

  /// How it uses spare room along `axis`.
  public func sizing(along axis: Axis) -> Sizing { node.sizing(along: axis) }

  /// Draws it over the whole of `canvas`.
  public func draw(on canvas: Canvas) { node.draw(on: canvas.adopted(by: node.scope)) }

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
