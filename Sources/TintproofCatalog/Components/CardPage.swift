import TintproofUI

extension CatalogPage {
  static let card: CatalogPage = CatalogPage(
    "components/card", title: "Card",
    summary: "Groups what belongs together. Never put one card inside another.",
    examples: [
      Example(
        "The theme's style",
        code: """
          Card("Next invoice") {
            Text("$1,280.00").textStyle(.heading1)
            Text("Due 1 March").textStyle(.caption)
          }
          """
      ) {
        Card("Next invoice") {
          Text("$1,280.00").textStyle(.heading1)
          Text("Due 1 March").textStyle(.caption)
        }
      },
      Example("Outlined and filled", code: #"Card(style: .filled) { Text("18 of 25 seats") }"#) {
        HStack(spacing: .md) {
          ForEach(CardStyle.allCases, id: \.self) { style in
            Specimen(style.rawValue) {
              Card(style: style) {
                Text("18 of 25 seats")
                ProgressBar(value: 18, total: 25)
              }
            }
          }
        }
      },
    ])
}
