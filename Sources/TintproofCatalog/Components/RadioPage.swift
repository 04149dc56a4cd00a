import TintproofUI

extension CatalogPage {
  static let radio: CatalogPage = CatalogPage(
    "components/radio", title: "Radio group",
    summary: "One choice among a few, all in sight.",
    examples: [
      Example(
        "States",
        code: """
          @State var plan = "Team"
          RadioGroup("Plan", selection: $plan,
            options: ["Starter", "Team", "Enterprise"])
          """
      ) {
        Grid(columns: [.fill, .fill]) {
          Live("Team") {
            RadioGroup("Plan", selection: $0, options: ["Starter", "Team", "Enterprise"])
              .help("Change it at any time.")
          }
          RadioGroup(
            "Rollout", selection: .constant("Canary"), options: ["All at once", "Canary", "Manual"]
          )
          .help("Focused").focusPreview()
          Live(String?.none) { region in
            RadioGroup<String>("Region", selection: region, options: ["Frankfurt", "Singapore"])
              .required().error(region.wrappedValue == nil ? "Choose one." : nil)
          }
          RadioGroup("Billing", selection: .constant("Yearly"), options: ["Monthly", "Yearly"])
            .help("Disabled").disabled()
        }
      },
      .keys(["up, down": "move", "home, end": "first, last", "space": "choose"]),
    ])
}
