import TintproofUI

extension CatalogPage {
  static let navigation: CatalogPage = CatalogPage(
    "components/navigation", title: "Navigation",
    summary: "Screens that open, and go back as they were.",
    examples: [Example("Plain") { Text("Screens that open, and go back as they were.") }])
}
