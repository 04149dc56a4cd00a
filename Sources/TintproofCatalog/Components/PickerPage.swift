import TintproofUI

extension CatalogPage {
  static let picker: CatalogPage = CatalogPage(
    "components/picker", title: "Picker", summary: "One of many options. Type to go to one.",
    examples: [
      .tryIt { knobs in
        let state = knobs.fieldState()
        let label = knobs.text("label", "Replica")
        return Sample(
          "Picker", label.literal, "selection: $city", #"options: ["Ohio", "Seoul", "Tokyo"]"#,
          state: "city: String? = nil", modifiers: [state.modifier]
        ) {
          Live(String?.none) {
            Picker(label.value, selection: $0, options: ["Ohio", "Seoul", "Tokyo"]).state(state)
          }
        }
      },
      Example("States") {
        Grid(columns: [.fill, .fill]) {
          Picker("Region", selection: .constant("London"), options: regions).popupPreview()
          VStack(spacing: .md) {
            Live(String?.none) {
              Picker("Failover", selection: $0, options: regions).help("Try typing sao.")
            }
            Live("Sydney") { region in
              Picker("Backups", selection: region, options: regions)
                .error(region.wrappedValue == "Sydney" ? "Sydney is full." : nil)
                .help("There is room.")
            }
            Picker("Plan", selection: .constant("Team"), options: ["Team"]).help("Disabled")
              .disabled()
          }
        }
      },
      Example(
        "Filtering 10,000 options",
        code: #"""
          @State var host: String? = nil
          let hosts =
            (1...10_000).map { "web-\($0)" }
          Picker("Host", selection: $host,
            options: hosts)
            .filterable()
          """#
      ) {
        Live(String?.none) {
          Picker("Host", selection: $0, options: hosts).filterable().help("Try typing cache 42.")
        }
      },
      .keys([
        "enter, space": "open, choose", "letters": "go to an option, or filter",
        "↑/↓, home/end": "move in the list", "esc": "close and keep the value",
      ]),
    ])

  static let hosts: [String] = (0..<10_000).map {
    "\(["web", "api", "cache", "queue"][$0 % 4])-\($0 / 20 + 1)"
      + ".\(["fra", "lhr", "bom", "gru", "nrt"][$0 / 4 % 5]).internal"
  }

  private static let regions: [String] = [
    "Cape Town", "Frankfurt", "London", "Mumbai", "Ohio", "Oregon", "São Paulo", "Seoul",
    "Singapore", "Stockholm", "Sydney", "Tokyo",
  ]
}
