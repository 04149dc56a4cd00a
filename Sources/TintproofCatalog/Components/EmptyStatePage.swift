import TintproofUI

extension CatalogPage {
  static let emptyState: CatalogPage = CatalogPage(
    "components/empty-state", title: "Empty state",
    summary: "Says why there is nothing here, and what to do.",
    examples: [
      .tryIt { knobs in
        let icon = knobs.icon(initial: .star)
        let tone = knobs.optional("tone", among: Tone.builtIn)
        let label = knobs.text("label", "No deploys")
        return Sample(
          "EmptyState", label.literal, icon.argument, tone.argument,
          closure: "{\n  Button(\"Deploy now\") {}\n}"
        ) {
          EmptyState(label.value, icon: icon.value, tone: tone.value) { Button("Deploy now") {} }
        }
      },
      Example("No results") {
        Card("Customers") {
          EmptyState(
            "Nothing matches “kestral”", message: "Check the spelling, or try fewer words."
          ).padding(.vertical)
        }
      },
      Example("An error") {
        Card("Invoices") {
          EmptyState("Could not load invoices", message: "The request timed out.", tone: .error) {
            Button("Try again", variant: .secondary) {}
          }
          .padding(.vertical)
        }
      },
    ])
}
