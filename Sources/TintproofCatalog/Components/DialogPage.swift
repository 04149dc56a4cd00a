import TintproofUI

extension CatalogPage {
  static let dialog: CatalogPage = CatalogPage(
    "components/dialog", title: "Dialog",
    summary: "A window that holds the focus until it is answered.",
    examples: [
      Example(
        "Alert",
        code: """
          @State var isOpen = false
          Button("Delete project") { isOpen = true }
            .alert("Delete checkout?",
              isPresented: $isOpen,
              message:
                "Its 14 deployments go with it.",
              actions: [
                Command("Delete") {}.destructive()
              ])
          """
      ) {
        Live(false) { isOpen in
          Button("Try it", variant: .secondary) { isOpen.wrappedValue = true }
            .askingToDelete(isOpen)
        }
        EmptyView().askingToDelete(.constant(true)).popupPreview()
      },
      Example(
        "Any content",
        code: """
          @State var isOpen = false
          @State var name = "checkout"
          Button("Rename") { isOpen = true }
            .dialog("Rename",
              isPresented: $isOpen) {
              TextField("Name", text: $name)
              Button("Done") { isOpen = false }
            }
          """
      ) {
        Live((isOpen: false, name: "checkout")) { state in
          Button("Try it", variant: .secondary) { state.wrappedValue.isOpen = true }
            .renaming(state.name, isPresented: state.isOpen)
        }
        EmptyView().renaming(.constant("checkout"), isPresented: .constant(true)).popupPreview()
      },
      .keys(["tab, shift+tab": "move within the dialog", "esc": "close"]),
    ])
}

extension View {
  fileprivate func renaming(_ name: Binding<String>, isPresented: Binding<Bool>) -> some View {
    dialog("Rename", isPresented: isPresented) {
      TextField("Name", text: name)
      Button("Done") { isPresented.wrappedValue = false }
    }
  }

  fileprivate func askingToDelete(_ isPresented: Binding<Bool>) -> some View {
    alert(
      "Delete checkout?", isPresented: isPresented,
      message: "Its 14 deployments go with it.",
      actions: [Command("Delete") {}.destructive()])
  }
}
