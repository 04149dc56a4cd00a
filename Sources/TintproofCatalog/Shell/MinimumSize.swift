import TintproofUI

/// Shows a notice in place of its content while the window is too small.
///
/// The content is hidden and not removed, so it keeps its state and focus. It also keeps its last
/// size, so that nothing in it scrolls or changes its layout.
struct MinimumSize<Content: View>: CanvasView {
  let needed: Size
  let hasUnsavedWork: Bool
  @ViewBuilder let content: Content

  func size(fitting limit: Size, in context: ViewContext) -> Size {
    // A separate id, so that measuring does not decide whether the drawn content is hidden.
    context.subview(content, id: "measured").size(fitting: limit)
  }

  func sizing(along axis: Axis, in context: ViewContext) -> Sizing { .flexible }

  func draw(on canvas: Canvas, in context: ViewContext) {
    let isTooSmall = canvas.size.clamped(to: needed) != needed
    let lastSize = context.state(needed)
    if !isTooSmall { lastSize.value = canvas.size }
    context.subview(content.hidden(isTooSmall), id: "content")
      .draw(on: canvas[Rect(size: lastSize.value)])
    guard isTooSmall else { return }
    let notice = TooSmallNotice(size: canvas.size, needed: needed, hasUnsavedWork: hasUnsavedWork)
    context.subview(notice, id: "notice").draw(on: canvas, alignment: .center)
  }
}

private struct TooSmallNotice: View {
  let size: Size
  let needed: Size
  let hasUnsavedWork: Bool

  @State private var isConfirmingQuit: Bool = false
  @Environment(\.app) private var app: AppActions

  var body: some View {
    VStack(alignment: .center) {
      Text(isConfirmingQuit ? "Not saved. Press q again to quit." : "A little more room, please")
        .bold().multilineTextAlignment(.center)
      Text("\(size.width)×\(size.height) now, \(needed.width)×\(needed.height) needed")
        .foreground(.muted).multilineTextAlignment(.center)
      KeyHints().fixedSize()
    }
    .onKey("q", label: "quit", action: quit)
  }

  /// The dialog that asks about unsaved work does not fit here. So this asks for a second press,
  /// and then quits without discarding the work, which the studio offers again at its next start.
  private func quit() {
    if hasUnsavedWork && !isConfirmingQuit { isConfirmingQuit = true } else { app.quit() }
  }
}
