import TintproofUI

/// A table with one flexible column of names. That column is no wider than its longest name, so
/// that each value stays next to its name.
struct TokenGrid<Content: View>: View {
  let columns: [Length]
  let names: [String]
  @ViewBuilder let content: Content

  @Environment(\.self) private var environment: EnvironmentValues

  var body: some View {
    let gaps = environment.columns(.md) * (columns.count - 1)
    let width = columns.map(\.minimum).reduce(gaps, +) + (names.map(\.cellWidth).max() ?? 0)
    Grid(columns: columns, rowSpacing: Space.none) { content }.frame(maxWidth: width)
  }
}
