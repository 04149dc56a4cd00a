import TintproofUI

extension CatalogPage {
  static let chartColors: CatalogPage = CatalogPage(
    "tokens/charts", title: "Charts",
    summary: "Eight series that stay apart with any colour vision.",
    examples: [
      Example("Requests a second") {
        Chart {
          for region in regions { BarMark(region.name, values: region.requests) }
        }
        .chartXAxis(labels: ["Weekdays", "Weekends"])
        .frame(height: 15)
      },
      Example("Roles") { RoleTable(.charts) },
      Example(
        "In Swift",
        code: """
          EmptyView().frame(width: 12, height: 1)
            .drawing { bar, _, _ in
              bar.fill(bar.bounds, with: "▆",
                stroke: .chart(2))
            }
          """
      ) {
        EmptyView().frame(width: 12, height: 1)
          .drawing { bar, _, _ in bar.fill(bar.bounds, with: "▆", stroke: .chart(2)) }
      },
    ])
}

/// One series for each chart role, in their order.
private let regions: [(name: String, requests: [Double])] = [
  ("Frankfurt", [940, 520]), ("Virginia", [810, 640]), ("Singapore", [620, 470]),
  ("Oregon", [540, 580]), ("São Paulo", [410, 450]), ("Mumbai", [350, 390]),
  ("Sydney", [240, 170]), ("Cape Town", [190, 220]),
]
