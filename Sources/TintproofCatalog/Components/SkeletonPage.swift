import TintproofUI

extension CatalogPage {
  static let skeleton: CatalogPage = CatalogPage(
    "components/skeleton", title: "Skeleton", summary: "Holds the place of content while it loads.",
    examples: [
      Example("A paragraph", code: "Skeleton(lines: 3)") {
        Skeleton(lines: 3)
      },
      Example("In a layout") {
        Card("Latest invoice") {
          Grid(columns: [10, nil], rowSpacing: Space.none) {
            ForEach([("Customer", 20), ("Due", 12), ("Amount", 7)], id: \.0) { name, width in
              Text(name).foreground(.muted)
              Skeleton().frame(width: .cells(width))
            }
          }
        }
      },
      Example("In place of rows") {
        Grid(columns: [.flexible(weight: 2), .fill, .fill], rowSpacing: Space.none) {
          ForEach(["Customer", "Status", "Amount"], id: \.self) { Text($0).foreground(.muted) }
          ForEach(0..<12) { _ in Skeleton() }
        }
      },
    ])
}
