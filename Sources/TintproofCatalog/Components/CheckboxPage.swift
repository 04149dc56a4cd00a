import TintproofUI

extension CatalogPage {
  static let checkbox: CatalogPage = CatalogPage(
    "components/checkbox", title: "Checkbox",
    summary: "A choice that takes effect when its form is sent.",
    examples: [
      .tryIt { knobs in
        let state = knobs.fieldState()
        let label = knobs.text("label", "Send receipts")
        return Sample(
          "Checkbox", label.literal, "isOn: $isOn", state: "isOn = true",
          modifiers: [state.modifier]
        ) {
          Live(true) { Checkbox(label.value, isOn: $0).state(state) }
        }
      },
      Example("States") {
        StateList {
          Live(true) { Checkbox("Email each invoice", isOn: $0) }
          Text("checked")
          Live(false) { Checkbox("Send a weekly digest", isOn: $0) }
          Text("not checked")
          Checkbox("Attach a PDF", isOn: .constant(true)).focusPreview()
          Text("focused")
          Checkbox("Keep audit logs", isOn: .constant(true)).disabled()
          Text("disabled")
        }
      },
      .keys(["space": "tick or clear"]),
    ])
}
