import Tintproof
import TintproofViews

/// A table's row of titles, with the keys and clicks that sort it and scroll it sideways.
@MainActor
struct TableHeader<Row> {
  let columns: [TableColumn<Row>]
  let layout: ColumnLayout
  let order: Binding<TableOrder<Row>?>?
  let scroll: (ColumnLayout.Offset) -> Void

  /// Draws the titles from `indent` on, and an arrow at each end that has more columns beyond it.
  func draw(on canvas: Canvas, indent: Int, in context: ViewContext) {
    let current = order?.wrappedValue
    for (index, rect) in layout.places {
      let column = columns[index]
      let cell = canvas[rect.offset(x: indent)]
      let isSorted = current != nil && column.order?.path == current?.path
      drawTitle(of: column, on: cell, isAscending: isSorted ? current?.isAscending : nil)
      guard let order, let ascending = column.order else { continue }
      cell.onClick {
        context.focus()
        order.wrappedValue = isSorted ? current?.reversed : ascending
      }
    }
    if let previous = layout.previous {
      let x = layout.pinnedEdges.leading.map { $0 + indent } ?? 0
      drawArrow(.previous, to: previous, on: canvas[Rect(x: x, y: 0, width: 1, height: 1)])
    }
    if let next = layout.next {
      let x = layout.pinnedEdges.trailing.map { $0 + indent } ?? canvas.size.width - 1
      drawArrow(.next, to: next, on: canvas[Rect(x: x, y: 0, width: 1, height: 1)])
    }
  }

  /// Makes the sideways wheel scroll the columns, and returns the canvas to draw the table on.
  func takingWheel(on canvas: Canvas, in environment: EnvironmentValues) -> Canvas {
    guard layout.scrolls else { return canvas }
    let forward: Mouse.Action =
      environment.layoutDirection == .rightToLeft ? .scrollLeft : .scrollRight
    return canvas.onMouse([.scrollLeft, .scrollRight]) { mouse in
      guard let offset = mouse.action == forward ? layout.next : layout.previous else {
        return false
      }
      scroll(offset)
      return true
    }
  }

  func keys(in environment: EnvironmentValues) -> [KeyBinding] {
    sortKeys(in: environment) + scrollKeys(in: environment)
  }

  private func drawTitle(of column: TableColumn<Row>, on cell: Canvas, isAscending: Bool?) {
    guard let isAscending else {
      return cell.draw(column.title, alignment: column.alignment, ink: .muted, attributes: .bold)
    }
    // The sort arrow goes on the side opposite the alignment, so that the title stays aligned with
    // its cells.
    let title = column.title.truncated(
      toWidth: cell.size.width - 2, ellipsis: cell.glyph(of: .ellipsis))
    let start = column.alignment.offset(slack: cell.size.width - title.cellWidth - 2)
    let isTrailing = column.alignment == .trailing
    let titleX = isTrailing ? start + 2 : start
    let markX = isTrailing ? start : start + title.cellWidth + 1
    cell.draw(title, at: Point(x: titleX, y: 0), attributes: .bold)
    cell.draw(
      mark: isAscending ? .ascending : .descending, at: Point(x: markX, y: 0),
      stroke: .tone(.primary))
  }

  private func drawArrow(_ mark: Mark, to offset: ColumnLayout.Offset, on cell: Canvas) {
    cell.draw(mark: mark, stroke: .tone(.primary))
    cell.onClick { scroll(offset) }
  }

  private func sortKeys(in environment: EnvironmentValues) -> [KeyBinding] {
    guard let order else { return [] }
    let sortable = columns.indices.filter { columns[$0].order != nil }
    guard let firstSortable = sortable.first else { return [] }
    let next = KeyBinding(["s"], environment.localized(.sortRows)) {
      let current = sortable.first { columns[$0].order?.path == order.wrappedValue?.path } ?? -1
      let column = sortable.first { $0 > current } ?? firstSortable
      order.wrappedValue = columns[column].order
      layout.offset(revealing: column).map(scroll)
    }
    let reverse = KeyBinding(["S"], environment.localized(.reverseOrder), isHint: false) {
      order.wrappedValue = (order.wrappedValue ?? columns[firstSortable].order)?.reversed
    }
    return [next, reverse]
  }

  private func scrollKeys(in environment: EnvironmentValues) -> [KeyBinding] {
    guard layout.scrolls else { return [] }
    return [
      KeyBinding([environment.lineArrows.back]) { layout.previous.map(scroll) },
      KeyBinding([environment.lineArrows.forward]) { layout.next.map(scroll) },
    ].listed(as: environment.localized(.moreColumns))
  }
}

extension Phrase {
  fileprivate static let sortRows: Phrase = Phrase(
    "sort", es: "ordenar", de: "sortieren", ar: "رتّب", hi: "क्रम दें")
  fileprivate static let reverseOrder: Phrase = Phrase(
    "reverse", es: "invertir", de: "umkehren", ar: "اعكس", hi: "उलटें")
  fileprivate static let moreColumns: Phrase = Phrase(
    "columns", es: "columnas", de: "Spalten", ar: "الأعمدة", hi: "स्तंभ")
}
