import TintproofUI

extension CatalogPage {
  static let diff: CatalogPage = CatalogPage(
    "components/diff", title: "Diff", summary: "What changed, down to the word.",
    examples: [Example("Plain") { Text("What changed, down to the word.") }])
}
