import TintproofUI

extension CatalogPage {
  static let emptyState: CatalogPage = CatalogPage(
    "components/empty-state", title: "Empty state",
    summary: "Says why there is nothing here, and what to do.",
    examples: [
      Example(
        "Nothing yet",
        code: """
          EmptyState("No deploys yet", icon: .star) {
            Button("Deploy now") { print("deploying") }
          }
          """
      ) {
        EmptyState("No deploys yet", message: "Push to main, or start one here.", icon: .star) {
          Button("Deploy now") {}
        }
      },
      Example("No results") {
        EmptyState("Nothing matches “kestral”", message: "Try fewer words.", icon: .search)
      },
      Example("An error") {
        EmptyState("Could not load invoices", message: "The request timed out.", tone: .error) {
          Button("Try again", variant: .secondary) {}
        }
      },
    ])
}
