import TintproofUI

extension CatalogPage {
  static let stepper: CatalogPage = CatalogPage(
    "components/stepper", title: "Stepper", summary: "A number that moves a step at a time.",
    examples: [
      .tryIt { knobs in
        let step = knobs.choice("step", default: 1, among: [5, 10])
        let state = knobs.fieldState()
        let label = knobs.text("label", "Runners")
        return Sample(
          "Stepper", label.literal, "value: $count", "in: 0...50", step.argument,
          state: "count = 10", modifiers: [state.modifier]
        ) {
          Live(10) { Stepper(label.value, value: $0, in: 0...50, step: step.value).state(state) }
        }
      },
      Example("States") {
        Grid(minimumColumnWidth: 16) {
          Live(3) { Stepper("Replicas", value: $0, in: 1...12).help("1 to 12") }
          Stepper("Workers", value: .constant(8), in: 1...32).help("Focused").focusPreview()
          Live(0) { Stepper("Retries", value: $0, in: 0...5).help("At its least") }
          Live(12) { seats in
            Stepper("Seats", value: seats, in: 1...50)
              .error(seats.wrappedValue > 10 ? "10 at most." : nil).help("In your plan")
          }
          Stepper("Regions", value: .constant(2), in: 1...6).help("Disabled").disabled()
        }
      },
      Example(
        "Fractions and units",
        code: """
          @State var memory = 1.5
          Stepper("Memory", value: $memory,
            in: 0.5...8, step: 0.5) { "\\($0) GB" }
          """
      ) {
        Live(1.5) { Stepper("Memory", value: $0, in: 0.5...8, step: 0.5) { "\($0) GB" } }
      },
      .numberKeys,
    ])
}
