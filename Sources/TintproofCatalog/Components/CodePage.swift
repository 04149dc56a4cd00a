import TintproofUI

extension CatalogPage {
  static let code: CatalogPage = CatalogPage(
    "components/code", title: "Code", summary: "Highlighted source to read, search and copy.",
    examples: [Example("Plain") { Text("Highlighted source to read, search and copy.") }])
}
