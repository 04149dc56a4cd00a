import TintproofUI

extension CatalogPage {
  static let toggle: CatalogPage = CatalogPage(
    "components/toggle", title: "Toggle",
    summary: "A setting that takes effect at once.",
    examples: [
      .tryIt { knobs in
        let state = knobs.fieldState()
        let label = knobs.text("label", "Auto-deploy")
        return Sample(
          "Toggle", label.literal, "isOn: $isOn", state: "isOn = true", modifiers: [state.modifier]
        ) {
          Live(true) { Toggle(label.value, isOn: $0).state(state) }
        }
      },
      Example("States") {
        StateList {
          Live(true) { Toggle("Autoscaling", isOn: $0) }
          Text("on")
          Live(false) { Toggle("Maintenance mode", isOn: $0) }
          Text("off")
          Toggle("Preview builds", isOn: .constant(true)).focusPreview()
          Text("focused")
          Toggle("Single sign-on", isOn: .constant(false)).disabled()
          Text("disabled")
        }
      },
      .keys(["space, enter": "switch"]),
    ])
}
