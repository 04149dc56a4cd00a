import TintproofUI

extension CatalogPage {
  static let markdown: CatalogPage = CatalogPage(
    "components/markdown", title: "Markdown",
    summary: "Prose, tables and code, whole or still arriving.",
    examples: [Example("Plain") { Text("Prose, tables and code, whole or still arriving.") }])
}
