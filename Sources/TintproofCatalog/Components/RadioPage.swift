import TintproofUI

extension CatalogPage {
  static let radio: CatalogPage = CatalogPage(
    "components/radio", title: "Radio group",
    summary: "One choice among a few, all in sight.",
    examples: [
      .tryIt { knobs in
        let state = knobs.fieldState()
        let label = knobs.text("label", "Support")
        return Sample(
          "RadioGroup", label.literal, "selection: $tier", #"options: ["Basic", "Priority"]"#,
          state: #"tier = "Basic""#, modifiers: [state.modifier]
        ) {
          Live("Basic") {
            RadioGroup(label.value, selection: $0, options: ["Basic", "Priority"]).state(state)
          }
        }
      },
      Example("States") {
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
      .keys(["↑/↓": "move", "home/end": "first or last", "space": "choose"]),
    ])
}
