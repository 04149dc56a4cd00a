import TintproofUI

extension CatalogPage {
  static let menu: CatalogPage = CatalogPage(
    "components/menu", title: "Menu", summary: "A button that opens a list of commands.",
    examples: [
      Example(
        "Commands",
        code: """
          Menu("Actions", commands: [
            Command("Rename", shortcut: "r") {},
            Command("Promote") {}.disabled(),
            .separator,
            Command("Delete") {}.destructive(),
          ])
          """
      ) {
        HStack(spacing: .lg) {
          Menu("Actions", commands: deployActions { _ in }).popupPreview()
          Live("Nothing chosen yet") { last in
            Specimen(last.wrappedValue) {
              Menu("Try it", commands: deployActions { last.wrappedValue = $0 })
            }
          }
        }
      },
      Example(
        "Popover",
        code: """
          @State var isOpen = false
          Button("Rollout") { isOpen = true }
            .popover(isPresented: $isOpen) {
              Text("3 of 4 regions are live.")
            }
          """
      ) {
        HStack(spacing: .lg) {
          rolloutButton("Rollout", isOpen: .constant(true)).popupPreview()
          Live(false) { rolloutButton("Try it", isOpen: $0) }
        }
      },
      .keys([
        "enter, space": "open, choose", "↑/↓, home/end": "move", "letters": "go to a command",
        "esc": "close",
      ]),
    ])

  private static func rolloutButton(_ title: String, isOpen: Binding<Bool>) -> some View {
    Button(title, variant: .secondary) { isOpen.wrappedValue = true }
      .popover(isPresented: isOpen) { Text("3 of 4 regions are live.") }
  }

  private static func deployActions(_ report: @escaping @MainActor (String) -> Void) -> [Command] {
    [
      Command("Redeploy", icon: .refresh, shortcut: "ctrl+r") { report("Redeployed") },
      Command("Rename", icon: .edit, shortcut: "r") { report("Renamed") },
      Command("Promote", icon: .arrowUp) {}.disabled(),
      .separator,
      Command("Delete", shortcut: "del") { report("Deleted") }.destructive(),
    ]
  }
}
