import TintproofUI

extension CatalogPage {
  static let sparkline: CatalogPage = CatalogPage(
    "components/sparkline", title: "Sparkline", summary: "A trend at a glance, beside its figure.",
    examples: [
      .tryIt { knobs in
        let height = knobs.choice("height", default: 1, among: [2, 3, 4], initial: 3)
        let tone = knobs.tone(default: .primary)
        let values = [2, 4, 3, 6, 5, 9, 7, 8]
        return Sample("Sparkline", "\(values)", height.argument, tone.argument) {
          Sparkline(values.map(Double.init), height: height.value, tone: tone.value)
        }
      },
      Example("One row") {
        Grid(columns: [9, 24, nil], rowSpacing: .md) {
          trend("Requests", hourlyRequests, figure: "46/s", tone: .primary)
          trend("Cache", hourlyRequests.reversed(), figure: "92%", tone: .success)
          trend("Errors", [0, 0, 1, 0, 0, 2, 9, 4, 1, 0, 0, 0], figure: "17", tone: .error)
        }
      },
      Example("Taller", code: "Sparkline([12, 31], in: 0...70, height: 4)") {
        Sparkline(hourlyRequests, label: "Requests", in: 0...70, height: 4)
      },
      Example("Awkward data") {
        Grid(columns: [9, 24, nil], rowSpacing: .md) {
          trend("Queue", [4, 6, 5, .nan, .nan, 7, 9, 8], figure: "gaps", tone: .primary)
          trend("Replicas", [3, 3, 3], figure: "constant", tone: .primary)
          trend("Refunds", [], figure: "empty", tone: .primary)
        }
      },
    ])

  private static let hourlyRequests: [Double] = [
    18, 14, 11, 9, 10, 15, 24, 37, 49, 56, 52, 47, 51, 60, 68, 64, 55, 48, 42, 45, 53, 58, 51, 46,
  ]

  @ViewBuilder
  private static func trend(_ name: String, _ values: [Double], figure: String, tone: Tone)
    -> some View
  {
    Text(name).foreground(.muted)
    Sparkline(values, label: name, tone: tone)
    Text(figure)
  }
}
