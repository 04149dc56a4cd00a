import TintproofUI

extension CatalogPage {
  static let typography: CatalogPage = CatalogPage(
    "tokens/typography", title: "Typography",
    summary: "One type size, ranked by weight, case and slant.",
    examples: [
      Example(
        "Styles",
        code: """
          Text("Billing").textStyle(.title)
          Text("Due 1 March").textStyle(.caption)
          """
      ) {
        Themed { environment in
          Grid(columns: [8, nil, nil], rowSpacing: Space.none) {
            ForEach(Array(zip(TextRole.all, typeSamples)), id: \.0) { role, sample in
              Text(role.name).foreground(.muted)
              Text(sample).textStyle(role)
              Text(environment.theme.typography[role].traits).foreground(.muted)
            }
          }
        }
      },
      Example("Display", code: #"DisplayText("Tintproof")"#) {
        DisplayText("Tintproof").foreground(.tone(.primary))
        DisplayText("1,280.45")
      },
    ])

  private static let typeSamples: [String] = [
    "Billing", "March invoice", "Usage by region", "Compute", "Billed by the second.",
    "Card number",
    "Due 1 March", "inv_20931",
  ]
}

extension TypeStyle {
  fileprivate var traits: String {
    let traits: [String?] = [
      bold ? "bold" : nil, italic ? "italic" : nil, underline ? "underline" : nil,
      letterCase == .none ? nil : letterCase.rawValue, tracking > 0 ? "tracked" : nil,
    ]
    let named = traits.compactMap(\.self)
    return named.isEmpty ? "plain" : named.joined(separator: ", ")
  }
}
