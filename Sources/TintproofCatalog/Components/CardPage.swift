import TintproofUI

extension CatalogPage {
  static let card: CatalogPage = CatalogPage(
    "components/card", title: "Card",
    summary: "Groups what belongs together. Never nest two.",
    examples: [
      .tryIt { knobs in
        let style = knobs.optional("style", among: CardStyle.allCases)
        let label = knobs.text("label", "Invoice")
        return Sample("Card", label.literal, style.argument, closure: "{\n  Text(\"$1,280.00\")\n}")
        {
          Card(label.value, style: style.value) { Text("$1,280.00") }
        }
      },
      Example("Outlined and filled", code: #"Card(style: .filled) { Text("18 seats") }"#) {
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
      Example("With figures and actions") {
        Card("March invoice") {
          VStack(spacing: .md) {
            VStack {
              invoiceLine("Compute", "$940.00")
              invoiceLine("Storage", "$265.00")
              invoiceLine("Support", "$75.00")
              Divider()
              invoiceLine("Total", "$1,280.00").bold()
            }
            HStack {
              Button("Pay now") {}
              Button("Download", variant: .plain) {}
            }
          }
          .padding(.top)
        }
      },
    ])

  private static func invoiceLine(_ item: String, _ amount: String) -> some View {
    HStack {
      Text(item)
      Spacer()
      Text(amount)
    }
  }
}
