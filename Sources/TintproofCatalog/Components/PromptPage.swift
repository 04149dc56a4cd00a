import TintproofUI

extension CatalogPage {
  static let prompt: CatalogPage = CatalogPage(
    "components/prompt", title: "Prompt", summary: "A message box with history and completion.",
    examples: [Example("Plain") { Text("A message box with history and completion.") }])
}
