import Tintproof
import TintproofViews

extension Table: CanvasView {
  public typealias Body = Never

  private struct Place {
    var row: ID?
    var firstColumn: Int = 0
  }

  private struct CellID: Hashable {
    let row: ID
    let column: Int
  }

  private var headerHeight: Int { isStriped ? 1 : 2 }
  private var tickWidth: Int { ticked == nil ? 0 : TableTicks<ID>.width }

  public func size(fitting limit: Size, in context: ViewContext) -> Size {
    let height = data.isEmpty ? emptyView(in: context).size(fitting: limit).height : data.count
    return Size(
      width: Rows.gutter + tickWidth + ColumnLayout.span(of: columns.map(\.minimumWidth)) + 1,
      height: headerHeight + min(height, Size.unbounded))
  }

  public func sizing(along axis: Axis, in context: ViewContext) -> Sizing { .flexible }

  public func draw(on canvas: Canvas, in context: ViewContext) {
    let place = context.state(Place())
    let area = canvas.inset(by: Insets(top: headerHeight))
    let indent = Rows.gutter + tickWidth
    let scrollBar = data.count > area.size.height ? 1 : 0
    let layout = ColumnLayout(
      columns, room: canvas.size.width - indent - 1 - scrollBar, scrolledTo: place.value.firstColumn
    )
    let header = TableHeader(columns: columns, layout: layout, order: order) {
      place.value.firstColumn = $0
    }
    header.draw(on: canvas[row: 0], indent: indent, in: context)
    if !isStriped {
      canvas[row: 1].drawLine(along: .horizontal, style: context.theme.border.divider)
    }
    drawRows(
      on: area, in: context, layout: layout, current: current ?? place.binding.row,
      keys: header.keys(in: context.environment))
    if data.isEmpty { emptyView(in: context).draw(on: area, alignment: .center) }
  }

  private func drawRows(
    on canvas: Canvas, in context: ViewContext, layout: ColumnLayout, current: Binding<ID?>,
    keys: [KeyBinding]
  ) {
    let finder = context.state(RowFinder<ID>())
    let rows = Rows(
      count: data.count,
      selected: finder.value.position(of: current.wrappedValue, count: data.count, idAt: id(at:)),
      select: { position in
        finder.value.hint = position
        current.wrappedValue = id(at: position)
      },
      activate: activation.map { action in { action(data[position: $0]) } })
    let ticks = ticked.map { TableTicks(selection: $0, rows: rows, idAt: id(at:)) }
    let stripe = isStriped ? canvas.containerFill : nil
    let (isSearching, selected) = (finder.value.isSearching, rows.selected)
    let cells = layout.places.map {
      PlacedColumn(columns[$0.column], index: $0.column, rect: $0.rect.offset(x: tickWidth))
    }
    rows.draw(
      on: canvas, in: context, as: control(selected: rows.selected),
      keys: (ticks?.keys(in: context.environment) ?? []) + keys,
      ground: { $0.isMultiple(of: 2) ? stripe : nil },
      drawRow: { position, line in
        if isSearching { finder.value.notice(id(at: position), at: position, in: context) }
        ticks?.drawBox(of: position, on: line, in: context.environment)
        draw(
          cells, of: data[position: position], on: line, isSelected: position == selected,
          in: context)
      })
  }

  private func draw(
    _ cells: [PlacedColumn<Row>], of row: Row, on line: Canvas, isSelected: Bool,
    in context: ViewContext
  ) {
    for index in 0..<cells.count {
      let column = cells[index]
      if let text = column.text {
        line[column.rect].draw(
          text(row), alignment: column.alignment, ink: column.ink,
          attributes: isSelected ? .bold : [])
      } else {
        drawView(of: column, for: row, on: line[column.rect], isSelected: isSelected, in: context)
      }
    }
  }

  /// Inlined, this would have its generic types looked up for each row of plain text too.
  @inline(never)
  private func drawView(
    of column: PlacedColumn<Row>, for row: Row, on cell: Canvas, isSelected: Bool,
    in context: ViewContext
  ) {
    context.subview(
      column.view?(row).foreground(column.ink).bold(isSelected),
      id: CellID(row: id(row), column: column.index)
    )
    .draw(on: cell, alignment: Alignment(horizontal: column.alignment, vertical: .top))
  }

  private func id(at position: Int) -> ID { id(data[position: position]) }

  private func control(selected: Int?) -> Control {
    let cells = selected.map { row in columns.compactMap { $0.text(for: data[position: row]) } }
    return Control(
      .table, label: columns.map { $0.title }.joined(separator: ", "),
      value: cells?.joined(separator: ", ") ?? "")
  }

  private func emptyView(in context: ViewContext) -> Subview {
    context.subview(
      placeholder ?? AnyView(Text(context.environment.localized(.noRows)).foreground(.muted)))
  }
}

extension Control.Role {
  /// Rows of data in columns.
  public static let table: Control.Role = Control.Role("table")
}

extension Phrase {
  fileprivate static let noRows: Phrase = Phrase(
    "No rows", es: "No hay filas", de: "Keine Zeilen", ar: "لا توجد صفوف", hi: "कोई पंक्ति नहीं")
}
