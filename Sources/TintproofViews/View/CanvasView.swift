/// A view that measures itself, draws its own cells and handles its own events.
///
/// ```swift
/// struct Meter: CanvasView {
///   let level: Int
///
///   func size(fitting limit: Size, in context: ViewContext) -> Size {
///     Size(width: 10, height: 1)
///   }
///
///   func draw(on canvas: Canvas, in context: ViewContext) {
///     let bar = Rect(x: 0, y: 0, width: level, height: 1)
///     canvas.fill(bar, with: "█", stroke: .tone(.success))
///   }
/// }
/// ```
///
/// It can hold declarative children: see ``ViewContext/subview(_:)``.
public protocol CanvasView: View where Body == Never {
  /// The size that the content needs, given at most `limit`. A larger result is clamped.
  func size(fitting limit: Size, in context: ViewContext) -> Size

  /// Whether the view grows or shrinks along `axis`. By default it has the size of its content.
  func sizing(along axis: Axis, in context: ViewContext) -> Sizing

  /// Draws the view, and registers the events that it handles. Drawing is clipped to `canvas`.
  func draw(on canvas: Canvas, in context: ViewContext)
}

extension CanvasView {
  public func sizing(along axis: Axis, in context: ViewContext) -> Sizing { .content }

  @_documentation(visibility: internal)
  public func _resolve(in scope: _Scope, into subviews: inout [Subview]) {
    subviews.append(Subview(node: ViewNode(connected(in: scope), scope: scope)))
  }
}

/// A view that takes the size of the one view inside it, and adds to how that is drawn.
public protocol WrapperView: CanvasView {
  /// The type of the view inside.
  associatedtype Content: View

  /// The view inside.
  var content: Content { get }
}

extension WrapperView {
  public func size(fitting limit: Size, in context: ViewContext) -> Size {
    context.subview(content).size(fitting: limit)
  }

  public func sizing(along axis: Axis, in context: ViewContext) -> Sizing {
    context.subview(content).sizing(along: axis)
  }
}
