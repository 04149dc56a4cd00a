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
      Example(
        "A style of your own",
        code: """
          struct ToDo: ToggleStyle {
            func makeBody(
              configuration c: Configuration)
              -> some View
            {
              HStack {
                Text(c.isFocused ? "▸" : " ")
                Text(c.isOn ? "✓" : "○").foreground(
                  c.isOn ? .tone(.success) : .muted)
                c.label.strikethrough(c.isOn)
                  .foreground(
                    c.isOn ? .muted : .text)
              }
            }
          }
          Checkbox("Tag 2.4.0",
            isOn: .constant(true))
            .toggleStyle(ToDo())
          """
      ) {
        VStack {
          Live(true) { Checkbox("Write the release notes", isOn: $0) }
          Live(true) { Checkbox("Tag 2.4.0", isOn: $0) }
          Live(false) { Checkbox("Deploy to Frankfurt", isOn: $0) }
          Live(false) { Checkbox("Tell the support team", isOn: $0) }
        }
        .toggleStyle(ToDoToggleStyle())
      },
      .keys(["space": "tick or clear"]),
    ])
}

/// An item of a to-do list, which is struck through when it is done.
private struct ToDoToggleStyle: ToggleStyle {
  func makeBody(configuration: Configuration) -> some View {
    let isDone = configuration.isOn
    HStack {
      Text(configuration.isFocused ? "▸" : " ")
      Text(isDone ? "✓" : "○").foreground(isDone ? .tone(.success) : .muted)
      configuration.label.strikethrough(isDone).foreground(isDone ? .muted : .text)
    }
  }
}
