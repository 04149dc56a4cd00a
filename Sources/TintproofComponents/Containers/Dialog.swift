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
    Presentation(base: self, isPresented: isPresented, style: .dialog(title, width: width)) {
      DialogPanel(title: title, content: content())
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
