import TintproofViews

/// Real views that ask for the mouse. `w` turns hover off and on, and the last line counts the
/// times that the body was built.
struct PointerProbe: View {
  @State private var wantsHover: Bool = true
  @State private var note: String = ""
  private static var builds: Int = 0

  var body: some View {
    Self.builds += 1
    return VStack {
      if wantsHover { Text("hover").onHover { note = $0 ? "ENTERED" : "left" } }
      Text("click").onRightClick { note = "RIGHT" }.onDoubleClick { note = "double" }
        .onMouse(.scrollLeft, .scrollRight) {
          note = $0.action == .scrollLeft ? "<<<<<<<" : ">>>>>>>"
          return true
        }
      Text(note)
      Text("\(Self.builds)")
    }
    .onKey("w") { wantsHover.toggle() }
    .onKey("!") { fatalError("the probe trapped") }
  }
}
