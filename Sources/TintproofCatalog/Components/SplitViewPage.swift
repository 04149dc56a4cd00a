import TintproofUI

extension CatalogPage {
  static let splitView: CatalogPage = CatalogPage(
    "components/split-view", title: "Split view", summary: "Two panes, resized by key or by drag.",
    examples: [Example("Plain") { Text("Two panes, resized by key or by drag.") }])
}
