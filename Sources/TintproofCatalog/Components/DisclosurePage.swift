import TintproofUI

extension CatalogPage {
  static let disclosure: CatalogPage = CatalogPage(
    "components/disclosure", title: "Disclosure", summary: "A section that opens and closes.",
    examples: [Example("Plain") { Text("A section that opens and closes.") }])
}
