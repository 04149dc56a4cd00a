import TintproofUI

extension CatalogPage {
  static let chart: CatalogPage = CatalogPage(
    "components/chart", title: "Chart", summary: "Lines, areas, bars and gauges.",
    examples: [Example("Plain") { Text("Lines, areas, bars and gauges.") }])
}
