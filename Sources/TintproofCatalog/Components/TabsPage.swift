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
            Tab("Summary", value: 0) { Text("Live") }
            Tab("Alerts", value: 1, badge: 3) {
              Text("Disk nearly full")
            }
          }
          """
      ) { Live(0) { serviceTabs($0) } },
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

  private static func serviceTabs(_ selection: Binding<Int>) -> some View {
    Tabs(selection: selection) {
      Tab("Summary", value: 0) { Text(" Version 4.2 has been live for 3 days.") }
      Tab("Alerts", value: 1, badge: 3) { Text(" Three disks are nearly full.") }
      Tab("Logs", value: 2) { Text(" Health check passed in 41 ms.") }
      Tab("Settings", value: 3) { Text(" Deploys from main, on every push.") }
    }
  }
}
