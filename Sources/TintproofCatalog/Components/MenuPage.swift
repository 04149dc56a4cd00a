import TintproofUI

extension CatalogPage {
  static let menu: CatalogPage = CatalogPage(
    "components/menu", title: "Menu", summary: "Commands under a button, or under the pointer.",
    examples: [
      Example(
        "Commands",
        code: """
          Menu("Actions", commands: [
            Command("Rename", shortcut: "r") {},
            Command("Promote") {}.disabled(),
            Command("Move to", commands: [
              Command("Staging") {},
            ]),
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
        "Context menu",
        code: """
          Text("checkout-web").contextMenu {
            Button("Redeploy") {}
            Menu("Move to") { Button("Staging") {} }
          }
          """
      ) { ServiceList(actions: deployActions) },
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
        "→/←": "open or close a submenu", "m, shift+f10": "open a context menu",
        "esc": "close",
      ]),
    ])

  private static func rolloutButton(_ title: String, isOpen: Binding<Bool>) -> some View {
    Button(title, variant: .secondary) { isOpen.wrappedValue = true }
      .popover(isPresented: isOpen) { Text("3 of 4 regions are live.") }
  }

  private static func deployActions(_ report: @escaping @MainActor (String) -> Void) -> [Command] {
    func move(to place: String) -> Command { Command(place) { report("Moved to \(place)") } }
    let regions = Command("Production", commands: ["Dublin", "Oregon", "Tokyo"].map(move))
    return [
      Command("Redeploy", icon: .refresh, shortcut: "ctrl+r") { report("Redeployed") },
      Command("Rename", icon: .edit, shortcut: "r") { report("Renamed") },
      Command("Promote", icon: .arrowUp) {}.disabled(),
      Command(
        "Move to", icon: .arrowRight, commands: [move(to: "Preview"), move(to: "Staging"), regions]),
      .separator,
      Command("Delete", shortcut: "del") { report("Deleted") }.destructive(),
    ]
  }
}

/// A list whose rows each have a context menu.
private struct ServiceList: View {
  let actions: @MainActor (_ report: @escaping @MainActor (String) -> Void) -> [Command]

  @State private var selection: String? = "checkout-web"
  @State private var status: String = "Right-click a row, or press m"

  private static let services: [(name: String, release: String)] = [
    ("checkout-web", "4.2.0, 12 min ago"), ("orders-api", "2.19.3, 3 h ago"),
    ("search-indexer", "0.8.1, yesterday"), ("mailer", "1.4.7, last week"),
  ]

  var body: some View {
    Specimen(status) {
      Card("Services") {
        List(Self.services, id: \.name, selection: $selection) { service in
          HStack {
            Text(service.name)
            Spacer()
            Text(service.release).foreground(.muted)
          }
          .contextMenu { actions { status = "\(service.name): \($0)" } }
        }
        .frame(height: 4)
      }
    }
  }
}
