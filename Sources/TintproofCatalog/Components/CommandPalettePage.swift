import TintproofUI

extension CatalogPage {
  static let commandPalette: CatalogPage = CatalogPage(
    "components/command-palette", title: "Command palette",
    summary: "Finds any command from a few of its letters.",
    examples: [
      Example(
        "Grouped commands",
        code: """
          @State var isOpen = false
          Button("Commands") { isOpen = true }
            .commandPalette(isPresented: $isOpen,
              commands: [
                Command("Roll back",
                  group: "Deploy") {}
              ])
          """
      ) {
        PaletteLauncher()
        EmptyView().commandPalette(isPresented: .constant(true), commands: appCommands { _ in })
          .popupPreview()
      },
      .keys([
        "letters": "search", "↑/↓, ctrl+p/ctrl+n": "move", "enter": "run", "esc": "close",
      ]),
    ])
}

private struct PaletteLauncher: View {
  @State private var isOpen: Bool = false
  @State private var outcome: String = "Type rb to find Roll back."

  var body: some View {
    HStack(spacing: .md) {
      Button("Try it", variant: .secondary) { isOpen = true }
      Text(outcome).foreground(.muted)
    }
    .commandPalette(isPresented: $isOpen, commands: appCommands { outcome = $0 })
  }
}

@MainActor
private func appCommands(_ report: @escaping @MainActor (String) -> Void) -> [Command] {
  [
    Command("Deploy main", icon: .arrowUp, group: "Releases", shortcut: "ctrl+d") {
      report("Deployed main.")
    },
    Command("Roll back", icon: .refresh, subtitle: "to 2.4.0", group: "Releases") {
      report("Rolled back to 2.4.0.")
    },
    Command("New invoice", icon: .add, group: "Billing", shortcut: "n") {
      report("Drafted an invoice.")
    },
    Command("Export invoices", icon: .external, subtitle: "as CSV", group: "Billing") {
      report("Exported 128 invoices.")
    },
    Command("Cancel plan", group: "Billing") { report("Cancelled the plan.") }.destructive(),
  ]
}
