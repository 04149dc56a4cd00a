import Tintproof
import TintproofViews

/// A view, and a panel that takes over the input above it while it is presented.
struct Presentation<Base: View, Front: View>: CanvasView {
  let base: Base
  let isPresented: Binding<Bool>
  let style: PresentationStyle
  let panel: () -> Front

  func size(fitting limit: Size, in context: ViewContext) -> Size {
    let size = context.subview(base).size(fitting: limit)
    guard context.environment.previewsPopups else { return size }
    let anchor = Rect(size: context.subview(base).size(in: limit))
    let front = style.size(of: front(in: context), in: limit, anchor: anchor)
    // The extra column and row hold the shadow.
    return Size(width: max(size.width, front.width + 1), height: size.height + front.height + 1)
  }

  func sizing(along axis: Axis, in context: ViewContext) -> Sizing {
    context.subview(base).sizing(along: axis)
  }

  func draw(on canvas: Canvas, in context: ViewContext) {
    if context.environment.previewsPopups { return drawPreview(on: canvas, in: context) }
    context.subview(base).draw(on: canvas)
    guard isPresented.wrappedValue else { return }
    guard context.environment.isEnabled else {
      // A disabled panel would keep the input, and answer none of it.
      return context.afterDrawing(close)
    }
    canvas.drawAbove(trapsFocus: true) { screen, anchor in
      if style.fadesScreen { screen.drawScrim() }
      let panel = front(in: context)
      let size = style.size(of: panel, in: style.room(in: screen.bounds).size, anchor: anchor)
      addLayer(on: screen, in: context)
        .draw(panel: panel, at: style.place(size, in: screen.bounds, anchor: anchor), in: context)
    }
  }

  private func close() { isPresented.wrappedValue = false }

  private func addLayer(on screen: Canvas, in context: ViewContext) -> Canvas {
    let keys = [KeyBinding([.escape], context.environment.localized(.close), action: close)]
    if case .dialog(let title, _) = style {
      return screen.addControl(Control(.dialog, label: title), keys: keys)
    }
    return screen.listen(keys: keys).onClick(close)
  }

  private func front(in context: ViewContext) -> Subview {
    context.subview(
      panel().foreground(.text).transformEnvironment { $0.previewsPopups = false }, id: "panel")
  }

  private func drawPreview(on canvas: Canvas, in context: ViewContext) {
    let anchor = Rect(size: context.subview(base).size(in: canvas.size))
    context.subview(base).draw(on: canvas[anchor])
    let room = canvas.bounds.inset(by: Insets(top: anchor.height, bottom: 1, trailing: 1))
    let size = style.size(of: front(in: context), in: room.size, anchor: anchor)
    canvas.draw(panel: front(in: context), at: Rect(origin: room.origin, size: size), in: context)
  }
}
