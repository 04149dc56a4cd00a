import TintproofUI

extension CatalogPage {
  static let button: CatalogPage = CatalogPage(
    "components/button", title: "Button",
    summary: "Starts an action. Use one primary button to a screen.",
    examples: [
      .tryIt { knobs in
        let variant = knobs.choice("variant", default: .primary, among: Button.Variant.allCases)
        let size = knobs.choice("size", default: .medium, among: Button.ControlSize.allCases)
        let icon = knobs.icon()
        let state = knobs.state(among: .loading, .disabled)
        let label = knobs.text("label", "Deploy")
        return Sample(
          "Button", label.literal, variant.argument, icon.argument, closure: "{}",
          modifiers: [size.modifier, state.modifier]
        ) {
          Pressable(caption: " ") {
            Button(label.value, variant: variant.value, icon: icon.value, action: $0)
              .size(size.value).loading(state == .loading).disabled(state == .disabled)
          }
        }
      },
      Example("Variants") {
        Flow(spacing: .sm) {
          ForEach(
            Array(zip(Button.Variant.allCases, ["Save", "Cancel", "Delete", "Help"])), id: \.0
          ) {
            variant, title in
            Pressable(caption: variant.description) { Button(title, variant: variant, action: $0) }
          }
        }
      },
      Example("States") {
        Flow(spacing: .sm) {
          Pressable(caption: "normal") { Button("Save", action: $0) }
          Pressable(caption: "focused") { Button("Save", action: $0).focusPreview() }
          Pressable(caption: "loading") { Button("Save", action: $0).loading() }
          Pressable(caption: "disabled") { Button("Save", action: $0).disabled() }
        }
      },
      Example(
        "Icons and full width",
        code: """
          Button("Add", variant: .secondary,
            icon: .add) {}
          Button("Pay",
            trailingIcon: .arrowRight) {}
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
      Example(
        "Any view as the label",
        code: """
          Button(variant: .secondary, action: {}) {
            Text("Checks")
            Text("12 passed")
              .foreground(.tone(.success))
          }
          """
      ) {
        Flow(spacing: .md) {
          Pressable(caption: "one ink on a fill") {
            Button(action: $0) { Text("Pay ") + Text("$48.00").italic() }
          }
          Pressable(caption: "its own on a surface") {
            Button(variant: .secondary, action: $0) {
              Text("Checks")
              Text("12 passed").foreground(.tone(.success))
            }
          }
        }
      },
      Example(
        "A style of your own",
        code: """
          struct Soft: ButtonStyle {
            func makeBody(
              configuration c: Configuration
            ) -> some View {
              let tone: Tone =
                c.variant == .destructive
                ? .error : .primary
              c.label.foreground(.tone(tone))
                .padding(.horizontal)
                .background(c.isFocused
                  ? .fill(tone)
                  : .surface(.tint(tone)))
            }
          }
          Button("Approve") {}.buttonStyle(Soft())
          """
      ) {
        Flow(spacing: .md) {
          Pressable(caption: "normal") { Button("Approve", icon: .check, action: $0) }
          Pressable(caption: "focused") { Button("Merge", action: $0).focusPreview() }
          Pressable(caption: "destructive") { Button("Revert", variant: .destructive, action: $0) }
        }
        .buttonStyle(SoftButtonStyle())
      },
      .keys(["enter, space": "press"]),
    ])
}

/// A button whose caption changes to "pressed" for a second after a press.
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

/// A tint that becomes a fill when the button has the focus.
private struct SoftButtonStyle: ButtonStyle {
  func makeBody(configuration: Configuration) -> some View {
    let tone: Tone = configuration.variant == .destructive ? .error : .primary
    configuration.label.foreground(.tone(tone))
      .padding(.horizontal)
      .background(configuration.isFocused ? .fill(tone) : .surface(.tint(tone)))
  }
}
