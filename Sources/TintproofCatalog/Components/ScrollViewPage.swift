import TintproofUI

extension CatalogPage {
  static let scrollView: CatalogPage = CatalogPage(
    "components/scroll-view", title: "Scroll view", summary: "A window onto content of any length.",
    examples: [Example("Plain") { Text("A window onto content of any length.") }])
}
