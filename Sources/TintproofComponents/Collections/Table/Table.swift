import Tintproof
import TintproofViews

/// Rows of data in columns. Only the visible rows are read and drawn, however many there are.
///
/// The table shows rows in the order given. To let people sort it, give it ``SortedRows`` and a
/// binding to their order, or apply the order yourself, as in a database query.
///
/// ```swift
/// @State var regions = SortedRows(["Oregon", "Frankfurt"])
/// @State var selection: String? = "Oregon"
/// Table(regions, id: \.self, selection: $selection, order: $regions.order) {
///   TableColumn("Region", value: \.self)
///   TableColumn("Status", width: 10) { _ in Badge("Live", tone: .success, style: .subtle) }
/// }
/// ```
@MainActor
public struct Table<Data: RandomAccessCollection, ID: Hashable> {
  /// The type of a row.
  public typealias Row = Data.Element

  private let data: Data
  private let id: (Row) -> ID
  private let columns: [TableColumn<Row>]
  private let order: Binding<TableOrder<Row>?>?
  /// The highlighted row. Without a binding, the table stores it in its own state.
  private var current: Binding<ID?>?
  private var ticked: Binding<Set<ID>>?
  private var isStriped: Bool = false
  private var fitsColumns: Bool?
  private var activation: (@MainActor (Row) -> Void)?
  private var placeholder: AnyView?
}

extension Table {
  /// Creates a table in which one row can be selected.
  public init(
    _ data: Data, id: KeyPath<Row, ID>, selection: Binding<ID?>? = nil,
    order: Binding<TableOrder<Row>?>? = nil,
    @ElementBuilder<TableColumn<Row>> columns: () -> [TableColumn<Row>]
  ) {
    self.init(
      data: data, id: { $0[keyPath: id] }, columns: columns(), order: order, current: selection)
  }

  /// Creates a table in which any number of rows can be ticked.
  public init(
    _ data: Data, id: KeyPath<Row, ID>, selection: Binding<Set<ID>>,
    order: Binding<TableOrder<Row>?>? = nil,
    @ElementBuilder<TableColumn<Row>> columns: () -> [TableColumn<Row>]
  ) {
    self.init(
      data: data, id: { $0[keyPath: id] }, columns: columns(), order: order, ticked: selection)
  }

  /// Creates a table of `Identifiable` rows, in which one can be selected.
  public init(
    _ data: Data, selection: Binding<ID?>? = nil, order: Binding<TableOrder<Row>?>? = nil,
    @ElementBuilder<TableColumn<Row>> columns: () -> [TableColumn<Row>]
  ) where Row: Identifiable, ID == Row.ID {
    self.init(data: data, id: { $0.id }, columns: columns(), order: order, current: selection)
  }

  /// Creates a table of `Identifiable` rows, in which any number can be ticked.
  public init(
    _ data: Data, selection: Binding<Set<ID>>, order: Binding<TableOrder<Row>?>? = nil,
    @ElementBuilder<TableColumn<Row>> columns: () -> [TableColumn<Row>]
  ) where Row: Identifiable, ID == Row.ID {
    self.init(data: data, id: { $0.id }, columns: columns(), order: order, ticked: selection)
  }

  /// Binds the highlighted row of a table with checkboxes, so that another view can show its detail.
  /// A right click on a row then moves the highlight and leaves the ticks as they are.
  public func highlighted(_ id: Binding<ID?>) -> Table { with { $0.current = id } }

  /// Shades every other row, in place of the line under the header.
  public func striped(_ isOn: Bool = true) -> Table { with { $0.isStriped = isOn } }

  /// Widens each flexible column to its cells while the table scrolls sideways, so that none is cut
  /// off. A table with a pinned column does this by default.
  public func fitsColumnsWhenScrolling(_ isOn: Bool = true) -> Table {
    with { $0.fitsColumns = isOn }
  }

  /// Runs `action` on Enter, or on a click on the selected row.
  public func onActivate(_ action: @escaping @MainActor (Row) -> Void) -> Table {
    with { $0.activation = action }
  }

  /// Shows `content` under the header while there are no rows.
  public func whenEmpty(@ViewBuilder _ content: () -> some View) -> Table {
    with { $0.placeholder = AnyView(content()) }
  }
}

// MARK: Drawing

extension Table: CanvasView {
  public typealias Body = Never

  private struct Position {
    var row: ID?
    var offset: ColumnLayout.Offset = ColumnLayout.Offset()
    /// How far the cells of a column that is too wide could scroll, when they were last drawn.
    var overflow: Int = 0
    /// What a ``ColumnRuler`` has measured so far.
    var cellWidths: [NumberedID<String>: Int] = [:]
  }

  private struct CellID: Hashable {
    let row: ID
    let column: Int
  }

  private var headerHeight: Int { isStriped ? 1 : 2 }
  private var checkboxWidth: Int { ticked == nil ? 0 : RowTicks.boxWidth }

  public func size(fitting limit: Size, in context: ViewContext) -> Size {
    let metrics = context.environment.metrics
    let height = data.isEmpty ? emptyView(in: context).size(fitting: limit).height : data.count
    let span = ColumnLayout.span(of: columns.map { $0.minimumWidth }, gap: metrics.columnGap)
    return Size(
      width: metrics.rowGutter + checkboxWidth + span + 1,
      height: headerHeight + min(height, Size.unbounded))
  }

  public func sizing(along axis: Axis, in context: ViewContext) -> Sizing { .flexible }

  public func draw(on canvas: Canvas, in context: ViewContext) {
    let position = context.state(Position())
    let scrollBar = data.count > max(canvas.size.height - headerHeight, 0) ? 1 : 0
    let margins = RowContent.margins(in: canvas.inset(by: Insets(trailing: scrollBar)), context)
    let indent = margins.leading + checkboxWidth
    let room = canvas.size.width - indent - margins.trailing - scrollBar
    let gap = context.environment.metrics.columnGap
    let ruler =
      widensColumns(in: room, gap: gap)
      ? ColumnRuler(titles: columns.map { $0.title }, widths: position.value.cellWidths) : nil
    let layout = ColumnLayout(
      columns.enumerated().map { ruler?.request(of: $1, at: $0, room: room) ?? $1.request },
      room: room,
      gap: gap, scrolledTo: position.value.offset,
      overflow: position.value.overflow)
    let header = TableHeader(columns: columns, layout: layout, order: order) {
      position.value.offset = $0
    }
    let canvas = header.takingWheel(on: canvas, in: context.environment)
    let area = canvas.inset(by: Insets(top: headerHeight))
    header.draw(on: canvas[row: 0], indent: indent, in: context)
    if !isStriped {
      canvas[row: 1].drawLine(along: .horizontal, style: context.theme.border.divider)
    }
    let wide = layout.wideColumn(ellipsis: Mark.ellipsis.glyph(in: context.environment))
    drawRows(
      on: area, in: context, layout: layout, wide: wide, ruler: ruler,
      current: current ?? position.binding.row,
      keys: header.keys(in: context.environment))
    let overflow = wide?.overflow ?? 0
    if overflow != position.value.overflow {
      context.afterDrawing { position.value.overflow = overflow }
    }
    if let widths = ruler?.widths, widths != position.value.cellWidths {
      context.afterDrawing { position.value.cellWidths = widths }
    }
    if data.isEmpty { emptyView(in: context).draw(on: area, alignment: .center) }
  }

  private func widensColumns(in room: Int, gap: Int) -> Bool {
    (fitsColumns ?? columns.contains { $0.isPinned })
      && ColumnLayout.span(of: columns.map { $0.minimumWidth }, gap: gap) > room
  }

  private func drawRows(
    on canvas: Canvas, in context: ViewContext, layout: ColumnLayout, wide: WideColumn?,
    ruler: ColumnRuler?, current: Binding<ID?>, keys: [KeyBinding]
  ) {
    let tracker = context.state(RowSelection<ID>()).value
    let selected = tracker.position(of: current, count: data.count, idAt: id(at:), in: context)
    var ticks = ticked.map { RowTicks(selection: $0, idAt: id(at:), in: context) }
    ticks?.ticksForMenu = self.current == nil
    let rows = Rows(
      count: data.count, selected: selected,
      select: { position in
        tracker.lastPosition = position
        current.wrappedValue = id(at: position)
      },
      activate: activation.map { action in { action(data[position: $0]) } }, ticks: ticks)
    let stripe = isStriped ? canvas.containerFill : nil
    let isMissing = tracker.isMissing
    var ids = IDCounter<CellID>()
    // A style can change the ink or weight of views, but not of text that is drawn directly.
    let isStyled = context.environment.rowStyle != nil
    let cells = layout.places.map {
      PlacedColumn(
        columns[$0.column], index: $0.column, rect: $0.rect.offset(x: checkboxWidth),
        asViews: isStyled, wide: $0.column == wide?.index ? wide : nil, ruler: ruler)
    }
    rows.drawStyled(
      on: canvas, in: context, as: control(selected: selected),
      keys: keys,
      ground: { $0.isMultiple(of: 2) ? stripe : nil }, id: id(at:),
      drawRow: { position, line, context in
        if isMissing { tracker.noticeRow(id(at: position), at: position, in: context) }
        ticks?.drawBox(of: position, in: rows, on: line, environment: context.environment)
        draw(
          cells, of: data[position: position], on: line, isSelected: position == selected,
          ids: &ids, in: context)
      })
  }

  private func draw(
    _ cells: [PlacedColumn<Row>], of row: Row, on line: Canvas, isSelected: Bool,
    ids: inout IDCounter<CellID>, in context: ViewContext
  ) {
    for index in 0..<cells.count {
      let column = cells[index]
      switch column.content {
      case .text(let text):
        line[column.rect].draw(
          text(row), alignment: column.alignment, ink: column.ink,
          attributes: isSelected ? .bold : [])
      case .view(let view):
        drawView(
          view(row), of: column, for: row, on: line[column.rect], isSelected: isSelected, ids: &ids,
          in: context)
      }
    }
  }

  /// Not inlined, because its generic types would then be looked up for text cells too.
  @inline(never)
  private func drawView(
    _ view: AnyView, of column: PlacedColumn<Row>, for row: Row, on cell: Canvas, isSelected: Bool,
    ids: inout IDCounter<CellID>, in context: ViewContext
  ) {
    let subview = context.subview(
      view.foreground(column.ink(in: context.environment)).bold(isSelected),
      id: ids.number(CellID(row: id(row), column: column.index)))
    column.viewRuler?.measure(subview, inColumn: column.index)
    subview.draw(
      on: column.wideViews?.scrolled(cell, for: subview) ?? cell,
      alignment: Alignment(horizontal: column.alignment, vertical: .top))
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

/// A visible column and its position. It is a class, so that drawing a row does not copy it.
@MainActor
private final class PlacedColumn<Row> {
  let index: Int
  let rect: Rect
  let alignment: HorizontalAlignment
  let ink: Ink
  let content: TableColumn<Row>.Content
  /// What scrolls the cells, if the column is too wide and they are not text.
  private(set) var wideViews: WideColumn?
  /// What measures the cells, if the column widens to fit them and they are not text.
  private(set) var viewRuler: ColumnRuler?
  private let inheritsInk: Bool

  init(
    _ column: TableColumn<Row>, index: Int, rect: Rect, asViews: Bool, wide: WideColumn?,
    ruler: ColumnRuler?
  ) {
    self.index = index
    self.rect = rect
    alignment = column.alignment
    ink = column.ink
    inheritsInk = asViews && column.ink == .text
    let ruler = column.isFlexible ? ruler : nil
    guard case .text(let whole) = column.content else {
      content = column.content
      wideViews = wide
      viewRuler = ruler
      return
    }
    var text = whole
    if let ruler { text = { ruler.measuring(whole($0), inColumn: index) } }
    if let wide { text = { [text] in wide.scrolled(text($0)) } }
    content = asViews ? .view { [text] in AnyView(Text(text($0)).lineLimit(1)) } : .text(text)
  }

  func ink(in environment: EnvironmentValues) -> Ink { inheritsInk ? environment.ink : ink }
}
