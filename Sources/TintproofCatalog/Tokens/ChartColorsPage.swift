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
      Example("As thin lines") {
        Chart {
          for (name, times) in responseTimes { LineMark(name, values: times) }
        }
        .chartYAxis(format: .duration)
        .chartXAxis(labels: ["Mon", "Tue", "Wed", "Thu", "Fri", "Sat", "Sun"])
      },
    ])
}

/// One series for each chart role, in their order.
private let regions: [(name: String, requests: [Double])] = [
  ("Frankfurt", [940, 520]), ("Virginia", [810, 640]), ("Singapore", [620, 470]),
  ("Oregon", [540, 580]), ("São Paulo", [410, 450]), ("Mumbai", [350, 390]),
  ("Sydney", [240, 170]), ("Cape Town", [190, 220]),
]

/// A week of the first regions' response times, in seconds.
private let responseTimes: KeyValuePairs<String, [Double]> = [
  "Frankfurt": [0.04, 0.05, 0.04, 0.07, 0.06, 0.04, 0.03],
  "Virginia": [0.11, 0.14, 0.12, 0.16, 0.18, 0.12, 0.1],
  "Singapore": [0.27, 0.33, 0.38, 0.34, 0.37, 0.3, 0.31],
  "Oregon": [0.19, 0.22, 0.26, 0.24, 0.28, 0.21, 0.18],
]
