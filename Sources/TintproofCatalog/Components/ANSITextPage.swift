import TintproofUI

extension CatalogPage {
  static let ansiText: CatalogPage = CatalogPage(
    "components/ansi-text", title: "ANSI text",
    summary: "Another program's colours, made readable.",
    examples: [Example("Plain") { Text("Another program's colours, made readable.") }])
}
