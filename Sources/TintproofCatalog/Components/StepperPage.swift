import TintproofUI

extension CatalogPage {
  static let stepper: CatalogPage = CatalogPage(
    "components/stepper", title: "Stepper", summary: "A number that moves a step at a time.",
    examples: [
      Example(
        "States",
        code: """
          @State var replicas = 3
          Stepper("Replicas", value: $replicas,
            in: 1...12)
          """
      ) {
        Flow(spacing: .md, rowSpacing: .md) {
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
