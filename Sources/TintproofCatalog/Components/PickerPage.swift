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
      .keys([
        "enter, space": "open, choose", "letters": "go to an option, open or closed",
        "↑/↓, home/end": "move in the list", "esc": "close and keep the value",
      ]),
    ])

  private static let regions: [String] = [
    "Cape Town", "Frankfurt", "London", "Mumbai", "Ohio", "Oregon", "São Paulo", "Seoul",
    "Singapore", "Stockholm", "Sydney", "Tokyo",
  ]
}
