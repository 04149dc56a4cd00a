import TintproofUI

extension CatalogPage {
  static let toggle: CatalogPage = CatalogPage(
    "components/toggle", title: "Toggle",
    summary: "A setting that takes effect at once.",
    examples: [
      Example(
        "States",
        code: """
          @State var isOn = true
          Toggle("Deploy on push", isOn: $isOn)
          """
      ) {
        StateList {
          Live(true) { Toggle("Deploy on push", isOn: $0) }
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
