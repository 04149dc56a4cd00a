import TintproofUI

extension CatalogPage {
  static let multiSelect: CatalogPage = CatalogPage(
    "components/multi-select", title: "Multi-select", summary: "Several choices from a long list.",
    examples: [Example("Plain") { Text("Several choices from a long list.") }])
}
