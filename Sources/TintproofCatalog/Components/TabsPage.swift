import TintproofUI

extension CatalogPage {
  static let tabs: CatalogPage = CatalogPage(
    "components/tabs", title: "Tabs", summary: "Several views of one thing, shown one at a time.",
    examples: [
      Example(
        "With counts",
        code: """
          @State var tab = 0
          Tabs(selection: $tab) {
            Tab("Summary", value: 0) {
              Text("Live")
            }
            Tab("Alerts", value: 1, badge: 3) {
              Text("Disk nearly full")
            }
          }
          """
      ) { Live(0) { serviceTabs($0) } },
      Example(
        "Keeping their state",
        code: """
          @State var tab = 0
          Tabs(selection: $tab) {
            Tab("Build", value: 0) {
              Text("Compiled")
            }
            Tab("Test", value: 1) { Text("Passed") }
          }
          .keepsState()
          """
      ) { Live(0) { logTabs($0) } },
      Example("Focused") { serviceTabs(.constant(1)).focusPreview() },
      Example("Too many to fit") {
        Live("Oregon") { region in
          Tabs(selection: region) {
            for name in ["Dublin", "Frankfurt", "Mumbai", "Oregon", "Sydney", "Tokyo"] {
              Tab(name, value: name)
            }
          }
          .frame(width: 34)
        }
      },
      .keys(["←/→": "switch, on the bar", "[/]": "switch, from inside a tab"]),
    ])

  private static func logTabs(_ selection: Binding<Int>) -> some View {
    Tabs(selection: selection) {
      Tab("Build", value: 0) { log("Compiled") }
      Tab("Test", value: 1) { log("Tested") }
    }
    .keepsState().frame(height: 8)
  }

  private static func log(_ verb: String) -> some View {
    let modules = [
      "Accounts", "Basket", "Catalog", "Checkout", "Currency", "Invoices", "Orders", "Payments",
      "Refunds", "Search", "Shipping", "Stock",
    ]
    return ScrollView {
      ForEach(modules, id: \.self) { module in
        HStack {
          Icon.success.foreground(.tone(.success))
          Text("\(verb) \(module)")
          Spacer()
          Text("\((module.count + verb.count) % 7 + 1).\(module.count) s").foreground(.muted)
        }
        .padding(Insets(columns: 1, rows: 0))
      }
    }
  }

  private static func serviceTabs(_ selection: Binding<Int>) -> some View {
    Tabs(selection: selection) {
      Tab("Summary", value: 0) { Text(" Version 4.2 has been live for 3 days.") }
      Tab("Alerts", value: 1, badge: 3) { Text(" Three disks are nearly full.") }
      Tab("Logs", value: 2) { Text(" Health check passed in 41 ms.") }
      Tab("Settings", value: 3) { Text(" Deploys from main, on every push.") }
    }
  }
}
