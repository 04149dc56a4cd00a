import Tintproof
import TintproofViews

/// A view with a modal panel, which is drawn above it and takes all input while it is presented.
struct Presentation<Base: View, Front: View>: View {
  let base: Base
  let isPresented: Binding<Bool>
  let style: PresentationStyle
  let panel: () -> Front

  @Environment(\.previewsPopups) private var previewsPopups: Bool

  init(
    base: Base, isPresented: Binding<Bool>, style: PresentationStyle, panel: @escaping () -> Front
  ) {
    self.base = base
    self.isPresented = isPresented
    self.style = style
    self.panel = panel
  }

  var body: some View {
    if previewsPopups {
      PanelPreview(base: base, style: style, front: front)
    } else {
      base.drawing { canvas, content, context in
        content.draw(on: canvas)
        present(above: canvas, in: context)
      }
    }
  }

  private func present(above canvas: Canvas, in context: ViewContext) {
    guard isPresented.wrappedValue else { return }
    guard context.environment.isEnabled else {
      // Close a disabled panel, because it would trap all input and handle none.
      return context.afterDrawing(close)
    }
    canvas.drawAbove(trapsFocus: true) { screen, anchor in
      if style.fadesScreen { screen.drawScrim() }
      let panel = front(in: context)
      let room = style.room(in: screen.bounds, footerRows: context.environment.footerRows)
      let size = style.size(of: panel, in: room.size, anchor: anchor)
      let place = style.place(size, in: room, on: screen, anchor: anchor)
      addLayer(on: screen, in: context).draw(panel: panel, at: place, in: context)
    }
  }

  private func close() { isPresented.wrappedValue = false }

  private func addLayer(on screen: Canvas, in context: ViewContext) -> Canvas {
    let keys = [KeyBinding([.escape], context.environment.localized(.close), action: close)]
    if case .dialog(let title, _) = style {
      return screen.addControl(Control(.dialog, label: title), keys: keys)
    }
    let layer = screen.listen(keys: keys).onClick(close)
    guard case .contextMenu = style else { return layer }
    return layer.onMouse([.rightClick]) { _ in
      close()
      return true
    }
  }

  private func front(in context: ViewContext) -> Subview {
    context.subview(
      panel().foreground(.text).transformEnvironment { [isPresented] in
        $0.previewsPopups = false
        $0.dismiss = DismissAction { isPresented.wrappedValue = false }
      }, id: "panel")
  }
}

/// A view with its panel open below it, as part of the layout.
private struct PanelPreview<Base: View>: CanvasView {
  let base: Base
  let style: PresentationStyle
  let front: (ViewContext) -> Subview

  func size(fitting limit: Size, in context: ViewContext) -> Size {
    let size = context.subview(base).size(fitting: limit)
    let anchor = Rect(size: context.subview(base).size(in: limit))
    let panel = style.size(of: front(context), in: limit, anchor: anchor)
    // The extra column and row hold the shadow.
    return Size(width: max(size.width, panel.width + 1), height: size.height + panel.height + 1)
  }

  func sizing(along axis: Axis, in context: ViewContext) -> Sizing {
    context.subview(base).sizing(along: axis)
  }

  func draw(on canvas: Canvas, in context: ViewContext) {
    let anchor = Rect(size: context.subview(base).size(in: canvas.size))
    context.subview(base).draw(on: canvas[anchor])
    let room = canvas.bounds.inset(by: Insets(top: anchor.height, bottom: 1, trailing: 1))
    let size = style.size(of: front(context), in: room.size, anchor: anchor)
    canvas.draw(panel: front(context), at: Rect(origin: room.origin, size: size), in: context)
  }
}
