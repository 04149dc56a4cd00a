import Tintproof
import TintproofViews

/// Draws an app's ``FieldBoxStyle``, and finds the place that it leaves for the value.
///
/// The style gets a placeholder and not the field itself. So the field keeps its identity, and with
/// it the focus and the cursor, even if the style moves its content from one branch to another.
@MainActor
struct StyledFieldBox {
  private let body: Subview
  private let slot: Stored<FieldSlot>
  private let context: ViewContext

  /// Returns `nil` if the app has set no style.
  init?(_ frame: FieldFrame, in context: ViewContext) {
    guard let style = context.environment[styleFor: FieldBoxStyleConfiguration.self] else {
      return nil
    }
    let slot = context.state(FieldSlot())
    let face = FieldFace(frame: frame, content: FieldPlaceholder(slot: slot))
    body = context.subview(
      style.body(for: FieldBoxStyleConfiguration(face: face)).inert(),
      id: ObjectIdentifier(FieldBoxStyleConfiguration.self))
    self.slot = slot
    self.context = context
  }

  /// Measuring gives the total on each axis. How that is split is known from the last drawing.
  var insets: Insets {
    let whole = body.size(fitting: Size(width: Size.unbounded, height: Size.unbounded))
    let columns = max(whole.width - FieldPlaceholder.size.width, 0)
    let rows = max(whole.height - FieldPlaceholder.size.height, 0)
    let top = min(max(slot.value.origin.y, 0), rows)
    let leading = min(max(slot.value.origin.x, 0), columns)
    return Insets(top: top, leading: leading, bottom: rows - top, trailing: columns - leading)
  }

  /// Draws the style over `canvas`, and returns the canvas for the value.
  func draw(on canvas: Canvas) -> Canvas {
    var place: Canvas?
    slot.value.onPlace = { place = $0 }
    body.draw(on: canvas)
    slot.value.onPlace = nil
    guard let place else { return canvas[Rect(size: .zero)] }

    // The two canvases may count their columns from opposite sides.
    let first = canvas.convert(.zero, from: place)
    let last = canvas.convert(place.lastColumn.origin, from: place)
    let origin = Point(x: min(first.x, last.x), y: first.y)
    if origin != slot.value.origin {
      slot.value.origin = origin
      // Draw again, because the field may already have used the old insets to place its clicks.
      context.afterDrawing {}
    }
    // The cursor belongs to the field's own canvas. Painting the ground again keeps the value
    // readable even if the style has drawn in another theme.
    return canvas[Rect(origin: origin, size: place.size)].painted(place.ground)
  }
}

/// What a field and its placeholder share.
struct FieldSlot {
  /// Where the value was last drawn, in the field's coordinates.
  var origin: Point = .zero
  /// Receives the placeholder's canvas. It is set only while the style is being drawn.
  var onPlace: (@MainActor (Canvas) -> Void)?
}

/// Stands for the value in a style's body, and reports where it is placed.
struct FieldPlaceholder: CanvasView {
  let slot: Stored<FieldSlot>

  /// As wide as any window, so that a label above the value adds nothing to the measured width.
  fileprivate static var size: Size { Size(width: Frame.sizeLimit.width, height: 1) }

  func size(fitting limit: Size, in context: ViewContext) -> Size { Self.size }

  func sizing(along axis: Axis, in context: ViewContext) -> Sizing { .flexible(minimum: 1) }

  func draw(on canvas: Canvas, in context: ViewContext) { slot.value.onPlace?(canvas) }
}

/// The theme's label and frame around the placeholder, as a view that a style can wrap.
struct FieldFace: CanvasView {
  var frame: FieldFrame
  let content: FieldPlaceholder

  func size(fitting limit: Size, in context: ViewContext) -> Size {
    FieldPlaceholder.size.outset(by: frame.insets)
  }

  func sizing(along axis: Axis, in context: ViewContext) -> Sizing {
    content.sizing(along: axis, in: context)
  }

  func draw(on canvas: Canvas, in context: ViewContext) {
    content.draw(on: frame.draw(on: canvas), in: context)
  }
}
