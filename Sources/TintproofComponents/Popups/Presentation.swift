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

/// Where a presented panel goes, and how large it is.
@MainActor
enum PresentationStyle {
  /// Beside the view that opened it, and at least as wide as that if `fillsAnchor`.
  case popup(fillsAnchor: Bool)
  /// In the middle of a faded screen. Only Esc and its own content close it.
  case dialog(String, width: Int)
  /// Near the top of a faded screen, so that its first line does not move when its height changes.
  case palette(width: Int)
  /// At the bottom of a faded screen, with the full width and most of the height.
  case drawer

  var fadesScreen: Bool {
    if case .popup = self { false } else { true }
  }

  /// The part of the screen that the panel may cover.
  func room(in screen: Rect) -> Rect {
    switch self {
    case .popup, .drawer: screen
    case .dialog: screen.inset(by: Insets(columns: 2, rows: 1))
    case .palette: screen.inset(by: Insets(columns: 2, rows: screen.height / 8))
    }
  }

  func size(of panel: Subview, in room: Size, anchor: Rect) -> Size {
    switch self {
    case .popup(let fillsAnchor):
      let size = panel.size(fitting: room)
      return Size(width: max(size.width, fillsAnchor ? anchor.width : 0), height: size.height)
        .clamped(to: room)
    case .drawer:
      return Size(width: room.width, height: max(room.height * 2 / 3, 18)).clamped(to: room)
    case .dialog(_, let width), .palette(let width):
      let limit = Size(width: min(width, room.width), height: room.height)
      return Size(width: limit.width, height: panel.size(fitting: limit).height)
    }
  }

  func place(_ size: Size, in screen: Rect, anchor: Rect) -> Rect {
    switch self {
    case .dialog: return Alignment.center.place(size, in: room(in: screen))
    case .drawer: return Alignment.bottom.place(size, in: screen)
    case .palette: return Alignment.top.place(size, in: room(in: screen))
    case .popup:
      let last = Point(x: screen.width - size.width, y: screen.height - size.height)
      // If the panel fits neither below nor above the anchor, it covers the anchor so that it is
      // not clipped.
      let y = [anchor.maxY, anchor.y - size.height].first { 0 <= $0 && $0 <= last.y } ?? last.y
      return Rect(origin: Point(x: max(min(anchor.x, last.x), 0), y: y), size: size)
    }
  }
}
