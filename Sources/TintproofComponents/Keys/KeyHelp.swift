import Tintproof
import TintproofViews

extension View {
  /// Makes `?` open a dialog that lists every key that worked at that moment.
  public func keyHelp() -> some View { KeyHelp(content: self) }
}

private struct KeyHelp<Content: View>: WrapperView {
  let base: Content

  @State private var listed: [KeyBinding]?
  @Environment(\.self) private var environment: EnvironmentValues

  init(content: Content) {
    base = content
  }

  var content: some View {
    let isOpen = Binding(get: { listed != nil }, set: { if !$0 { listed = nil } })
    return base.dialog(environment.localized(.keys), isPresented: isOpen, width: 68) {
      KeyList(listed ?? [])
      KeyHints([KeyBinding([.escape], environment.localized(.close))])
        .onKey("?", "q", .enter) { listed = nil }
    }
  }

  func draw(on canvas: Canvas, in context: ViewContext) {
    let active = context.activeKeys
    let open = KeyBinding(["?"], environment.localized(.help)) { listed = active }
    context.subview(content).draw(on: canvas.listen(keys: [open]))
  }
}
