import TintproofUI

extension CatalogPage {
  static let chartColors: CatalogPage = CatalogPage(
    "tokens/charts", title: "Charts",
    summary: "Eight series that stay apart with any colour vision.",
    examples: [
      Example("Requests a second") { RegionBars() },
      Example("Roles") { RoleTable(.charts) },
      Example("Share of traffic") { TrafficShare() },
      Example(
        "In Swift",
        code: """
          EmptyView().frame(width: 12, height: 1)
            .drawing { bar, _, _ in
              bar.fill(bar.bounds, with: "▆", stroke: .chart(2))
            }
          """
      ) {
        SeriesMark(series: 2, glyph: "▆").frame(width: 12)
      },
    ])
}

/// One row for each series, in the order of the chart roles.
private let regions: [(name: String, requests: Int)] = [
  ("Frankfurt", 940), ("Virginia", 810), ("Singapore", 620), ("Oregon", 540), ("São Paulo", 410),
  ("Mumbai", 350), ("Sydney", 240), ("Cape Town", 190),
]

private struct RegionBars: View {
  var body: some View {
    Grid(columns: [9, .fill, 3], rowSpacing: Space.none) {
      ForEach(regions.enumerated(), id: \.offset) { index, region in
        Text(region.name).lineLimit(1)
        SeriesMark(series: index + 1, glyph: "▆")
          .frame(width: .fraction(Double(region.requests) / Double(regions[0].requests)))
        Text("\(region.requests)").foreground(.muted)
      }
    }
  }
}

/// The series side by side, where telling them apart matters most.
private struct TrafficShare: View {
  /// Without colour, only the glyph tells one series from the next.
  private static let patterns: [Character] = ["█", "▒", "▓", "░", "▀", "▄", "═", "─"]

  @Environment(\.paintsSurfaces) private var hasColor: Bool

  var body: some View {
    HStack(spacing: .none) {
      ForEach(regions.enumerated(), id: \.offset) { index, region in
        mark(index, glyph: "█").frame(width: .flexible(weight: region.requests), height: 2)
      }
    }
    Grid(minimumColumnWidth: 11, rowSpacing: Space.none) {
      ForEach(regions.enumerated(), id: \.offset) { index, region in
        HStack {
          mark(index, glyph: "■").frame(width: 1)
          Text(region.name).foreground(.muted).lineLimit(1)
        }
      }
    }
  }

  private func mark(_ index: Int, glyph: Character) -> SeriesMark {
    SeriesMark(series: index + 1, glyph: hasColor ? glyph : Self.patterns[index])
  }
}

/// Fills its room with a glyph in the colour of one series.
private struct SeriesMark: CanvasView {
  let series: Int
  let glyph: Character

  func size(fitting limit: Size, in context: ViewContext) -> Size { Size(width: 1, height: 1) }

  func sizing(along axis: Axis, in context: ViewContext) -> Sizing { .stretch }

  func draw(on canvas: Canvas, in context: ViewContext) {
    canvas.fill(canvas.bounds, with: glyph, stroke: .chart(series))
  }
}
