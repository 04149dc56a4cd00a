import TintproofUI

extension CatalogPage {
  static let button: CatalogPage = CatalogPage(
    "components/button", title: "Button",
    summary: "Starts an action. Use one primary button to a screen.",
    examples: [
      Example(
        "Variants",
        code: """
          Button("Save") { print("saved") }
          Button("Delete", variant: .destructive) {}
          """
      ) {
        Flow(rowSpacing: .md) {
          ForEach(
            Array(zip(Button.Variant.allCases, ["Save", "Cancel", "Delete", "Learn more"])), id: \.0
          ) {
            variant, title in
            Pressable(caption: variant.rawValue) { Button(title, variant: variant, action: $0) }
          }
        }
      },
      Example(
        "States",
        code: """
          Button("Saving") {}.loading()
          Button("Save") {}.disabled()
          """
      ) {
        Flow(rowSpacing: .md) {
          Pressable(caption: "normal") { Button("Save", action: $0) }
          Pressable(caption: "focused") { Button("Save", action: $0).focusPreview() }
          Pressable(caption: "loading") { Button("Saving", action: $0).loading() }
          Pressable(caption: "disabled") { Button("Save", action: $0).disabled() }
        }
      },
      Example("Sizes", code: #"Button("Deploy") {}.size(.large)"#) {
        HStack(alignment: .center) {
          ForEach(Button.ControlSize.allCases, id: \.self) { size in
            Pressable(caption: size.rawValue) { Button("Deploy", action: $0).size(size) }
          }
        }
      },
      Example(
        "Icons and full width",
        code: """
          Button("Add", variant: .secondary, icon: .add) {}
          Button("Pay", trailingIcon: .arrowRight) {}
            .fullWidth()
          """
      ) {
        HStack {
          Pressable(caption: "icon") { Button("Add", variant: .secondary, icon: .add, action: $0) }
          Pressable(caption: "full width") {
            Button("Pay", trailingIcon: .arrowRight, action: $0).fullWidth()
          }
        }
      },
      .keys(["enter, space": "press"]),
    ])
}

/// A button whose caption answers for a moment when it is pressed.
private struct Pressable<Content: View>: View {
  let caption: String
  let button: (_ action: @escaping @MainActor () -> Void) -> Content

  @State private var wasPressed: Bool = false

  var body: some View {
    VStack(alignment: .center) {
      button { wasPressed = true }
      if wasPressed {
        Text("pressed").foreground(.tone(.success)).onTimer(every: .seconds(1)) {
          wasPressed = false
        }
      } else {
        Text(caption).textStyle(.caption)
      }
    }
  }
}
