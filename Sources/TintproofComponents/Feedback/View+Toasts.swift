import Tintproof
import TintproofViews

extension View {
  /// Shows `toasts` at the bottom of the screen, and removes each when its time is up.
  ///
  /// Three show at once, and the rest wait their turn. A click dismisses one, and Esc the oldest.
  /// Put this on the app's root view, so that Esc works wherever the focus is.
  public func toasts(_ toasts: Binding<[Toast]>, alignment: HorizontalAlignment = .trailing)
    -> some View
  {
    ToastHost(
      content: self, toasts: toasts, alignment: Alignment(horizontal: alignment, vertical: .bottom))
  }
}

private struct ToastHost<Content: View>: WrapperView {
  let content: Content
  let toasts: Binding<[Toast]>
  let alignment: Alignment

  /// When each toast first showed.
  private typealias Starts = [Toast.ID: Duration]

  func draw(on canvas: Canvas, in context: ViewContext) {
    let waiting = toasts.wrappedValue
    let keys = waiting.prefix(1).map { oldest in
      KeyBinding([.escape], context.environment.localized(.dismissToast)) { remove(oldest) }
    }
    context.subview(content).draw(on: canvas.listen(keys: keys))
    guard !waiting.isEmpty else { return }
    canvas.drawAbove(trapsFocus: false) { screen, _ in
      time(drawStack(of: waiting.prefix(3), on: screen, in: context), in: context)
    }
  }

  /// Stacks toasts upwards, clear of the hint bar, and returns those that found room.
  private func drawStack(of toasts: ArraySlice<Toast>, on screen: Canvas, in context: ViewContext)
    -> [Toast]
  {
    var room = screen.bounds.inset(by: Insets(leading: 2, bottom: 2, trailing: 2))
    let width = min(room.width, 40)
    var shown: [Toast] = []
    for toast in toasts {
      let panel = context.subview(toast, id: toast.id)
      let height = panel.size(fitting: Size(width: width, height: Size.unbounded)).height
      guard shown.isEmpty || height <= room.height else { break }
      let place = alignment.place(Size(width: width, height: height), in: room)
      screen.draw(panel: panel, at: place, in: context)
      screen[place].onClick { remove(toast) }
      room.size.height -= height + (context.theme.elevation.overlay == .none ? 0 : 1)
      shown.append(toast)
    }
    return shown
  }

  private func time(_ shown: [Toast], in context: ViewContext) {
    let starts: Stored<Starts> = context.state([:])
    let earlier = starts.value
    starts.value = [:]
    for toast in shown {
      let start = earlier[toast.id] ?? context.time
      starts.value[toast.id] = start
      guard let duration = toast.duration else { continue }
      if context.time - start >= duration {
        context.afterDrawing { remove(toast) }
      } else {
        context.redraw(after: start + duration - context.time)
      }
    }
  }

  private func remove(_ toast: Toast) { toasts.wrappedValue.removeAll { $0.id == toast.id } }
}

extension Phrase {
  fileprivate static let dismissToast: Phrase = Phrase(
    "dismiss", es: "descartar", de: "ausblenden", ar: "تجاهل", hi: "हटाएँ")
}
