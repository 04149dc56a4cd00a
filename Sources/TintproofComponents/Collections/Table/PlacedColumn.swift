import Tintproof
import TintproofViews

/// What every row needs to know of a column that is in sight. It is a class so that a row can use
/// it without a copy.
@MainActor
final class PlacedColumn<Row> {
  let index: Int
  let rect: Rect
  let alignment: HorizontalAlignment
  let ink: Ink
  let text: ((Row) -> String)?
  let view: ((Row) -> AnyView)?

  init(_ column: TableColumn<Row>, index: Int, rect: Rect) {
    (self.index, self.rect, alignment, ink) = (index, rect, column.alignment, column.ink)
    switch column.cell {
    case .text(let text): (self.text, view) = (text, nil)
    case .view(let view): (text, self.view) = (nil, view)
    }
  }
}
