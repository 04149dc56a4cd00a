import Tintproof
import TintproofViews

extension View {
  /// Shows a window above the screen while `isPresented` is true.
  ///
  /// The dialog keeps the focus and all keys to itself. Esc closes it, and the focus goes back to
  /// where it was. Content that is too tall scrolls.
  ///
  /// ```swift
  /// Text("Production").dialog("Delete project?", isPresented: .constant(true)) {
  ///   Text("Its 14 deployments go with it.")
  ///   Button("Delete", variant: .destructive) { print("gone") }
  /// }
  /// ```
  public func dialog(
    _ title: String, isPresented: Binding<Bool>, width: Int = 56,
    @ViewBuilder content: @escaping () -> some View
  ) -> some View {
    drawing { canvas, base, context in
      base.draw(on: canvas)
      guard isPresented.wrappedValue else { return }
      canvas.drawAbove(trapsFocus: true) { screen, _ in
        screen.drawScrim()
        let close = KeyBinding([.escape], context.environment.localized(.close)) {
          isPresented.wrappedValue = false
        }
        let layer = screen.addControl(Control(.dialog, label: title), keys: [close])
        let panel = context.subview(DialogPanel(title: title, content: content()), id: "dialog")
        let room = layer.bounds.inset(by: Insets(columns: 2, rows: 1))
        let width = min(width, room.width)
        let height = panel.size(fitting: Size(width: width, height: room.height)).height
        let place = Alignment.center.place(Size(width: width, height: height), in: room)
        layer.draw(panel: panel, at: place, in: context)
      }
    }
  }
}

private struct DialogPanel<Content: View>: View {
  let title: String
  let content: Content

  var body: some View {
    Panel(
      title: title,
      content: ScrollView { VStack(spacing: .md) { content }.frame(width: .fill) }.padding(.md)
    )
    .foreground(.text)
  }
}
