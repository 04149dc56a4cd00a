import Tintproof
import TintproofViews

/// Rows to read or choose from. Only the visible rows are built, so the data can be of any length.
///
/// ```swift
/// List(["Frankfurt", "Oregon"], id: \.self, selection: .constant("Oregon")) { Text($0) }
/// ```
///
/// With a set as its selection, each row has a checkbox. With no selection and no
/// ``onActivate(_:)``, it highlights no row: it scrolls, and the controls in its rows take the focus.
public struct List<Data: RandomAccessCollection, ID: Hashable, Row: View>: CanvasView {
  private let data: Data
  private let id: KeyPath<Data.Element, ID>
  private let row: (Data.Element) -> Row
  /// The highlighted row. Without a binding, the list stores it in its own state.
  private var current: Binding<ID?>?
  private var ticked: Binding<Set<ID>>?
  /// The views of a list that has no data.
  private var fixedRows: Row?
  private var rowHeight: Int?
  private var isSelectable: (Data.Element) -> Bool = { _ in true }
  private var onActivate: (@MainActor (Data.Element) -> Void)?

  /// Creates a list with no selection, whose rows are identified by `id`.
  public init(
    _ data: Data, id: KeyPath<Data.Element, ID>, @ViewBuilder row: @escaping (Data.Element) -> Row
  ) {
    self.data = data
    self.id = id
    self.row = row
  }

  /// Creates a list whose rows are identified by `id`.
  public init(
    _ data: Data, id: KeyPath<Data.Element, ID>, selection: Binding<ID?>,
    @ViewBuilder row: @escaping (Data.Element) -> Row
  ) {
    self.init(data, id: id, row: row)
    current = selection
  }

  /// Creates a list in which any number of rows can be ticked.
  public init(
    _ data: Data, id: KeyPath<Data.Element, ID>, selection: Binding<Set<ID>>,
    @ViewBuilder row: @escaping (Data.Element) -> Row
  ) {
    self.init(data, id: id, row: row)
    ticked = selection
  }

  /// Creates a list of `Identifiable` elements, with no selection.
  public init(_ data: Data, @ViewBuilder row: @escaping (Data.Element) -> Row)
  where Data.Element: Identifiable, ID == Data.Element.ID {
    self.init(data, id: \.id, row: row)
  }

  /// Creates a list of `Identifiable` elements.
  public init(
    _ data: Data, selection: Binding<ID?>, @ViewBuilder row: @escaping (Data.Element) -> Row
  ) where Data.Element: Identifiable, ID == Data.Element.ID {
    self.init(data, id: \.id, selection: selection, row: row)
  }

  /// Creates a list of `Identifiable` elements, in which any number can be ticked.
  public init(
    _ data: Data, selection: Binding<Set<ID>>, @ViewBuilder row: @escaping (Data.Element) -> Row
  ) where Data.Element: Identifiable, ID == Data.Element.ID {
    self.init(data, id: \.id, selection: selection, row: row)
  }

  /// Creates a column of views that scrolls. It has no selection, and takes no ``RowStyle``.
  public init(@ViewBuilder content: () -> Row) where Data == Range<Int>, ID == Int {
    let rows = content()
    let row: (Int) -> Row = { _ in rows }
    self.init(0..<0, id: \.self, row: row)
    fixedRows = rows
  }

  /// Gives every row this many lines. By default a row that can be selected has one, and any other
  /// has as many as it needs.
  public func rowHeight(_ lines: Int) -> List { with { $0.rowHeight = min(max(lines, 1), 100) } }

  /// Makes the selection skip the rows that fail `test`, such as headings.
  public func selectable(where test: @escaping (Data.Element) -> Bool) -> List {
    with { $0.isSelectable = test }
  }

  /// Binds the highlighted row of a list with checkboxes, so that another view can show its detail.
  /// A click or a right click on a row then moves the highlight and leaves the ticks as they are.
  ///
  /// ```swift
  /// @State var checked: Set<String> = []
  /// @State var current: String?
  /// List(["api", "web"], id: \.self, selection: $checked) { Text($0) }.highlighted($current)
  /// ```
  public func highlighted(_ id: Binding<ID?>) -> List { with { $0.current = id } }

  /// Runs `action` on Enter, or on a click on the selected row.
  public func onActivate(_ action: @escaping @MainActor (Data.Element) -> Void) -> List {
    with { $0.onActivate = action }
  }

  public func size(fitting limit: Size, in context: ViewContext) -> Size {
    if !highlightsRow { return scrollView(in: context).size(fitting: limit) }
    return Size(width: 24, height: min(data.count, Size.unbounded) * (rowHeight ?? 1))
  }

  public func sizing(along axis: Axis, in context: ViewContext) -> Sizing { .flexible }

  public func draw(on canvas: Canvas, in context: ViewContext) {
    guard highlightsRow else { return scrollView(in: context).draw(on: canvas) }
    let rows = rows(in: context)
    let tracker = context.state(RowSelection<ID>()).value
    let selected = rows.selected
    let ticks = rows.ticks
    var ids = IDCounter<ID>()
    func drawRow(_ index: Int, on line: Canvas, in context: ViewContext) {
      let element = data[position: index]
      let rowID = element[keyPath: id]
      tracker.noticeRow(rowID, at: index, in: context)
      var line = line
      if let ticks, isSelectable(element) {
        ticks.drawBox(of: index, in: rows, on: line, environment: context.environment)
        line = line.inset(by: Insets(leading: RowTicks.boxWidth))
      }
      context.subview(row(element).bold(index == selected), id: ids.number(rowID))
        .draw(on: line, alignment: .topLeading)
    }
    rows.drawStyled(
      on: canvas, in: context, as: control(of: rows, in: context.environment), id: id(at:),
      drawRow: drawRow)
  }

  private var highlightsRow: Bool {
    fixedRows == nil && (current != nil || ticked != nil || onActivate != nil)
  }

  private func id(at position: Int) -> ID { data[position: position][keyPath: id] }

  private func rows(in context: ViewContext) -> Rows {
    let current = current ?? context.state(ID?.none).binding
    let tracker = context.state(RowSelection<ID>()).value
    let isSelectable: (Int) -> Bool = { self.isSelectable(data[position: $0]) }
    var ticks = ticked.map { RowTicks(selection: $0, idAt: id(at:), in: context) }
    ticks?.ticksOnClick = onActivate == nil && self.current == nil
    ticks?.ticksForMenu = self.current == nil
    return Rows(
      count: data.count, rowHeight: rowHeight ?? 1,
      selected: tracker.position(
        of: current, count: data.count, idAt: id(at:), isSelectable: isSelectable, in: context),
      isSelectable: isSelectable,
      select: { position in
        tracker.lastPosition = position
        current.wrappedValue = id(at: position)
      },
      activate: onActivate.map { action in { action(data[position: $0]) } }, ticks: ticks)
  }

  private func control(of rows: Rows, in environment: EnvironmentValues) -> Control {
    guard let selected = rows.selected else { return Control(.list, label: "") }
    let state = rows.ticks.map {
      environment.localized($0.contains(selected) ? .checked : .notChecked)
    }
    return Control(.list, label: "", value: "\(id(at: selected))" + (state.map { ", " + $0 } ?? ""))
  }

  private func scrollView(in context: ViewContext) -> Subview {
    let environment = context.environment
    let look = RowLook(isFocused: false, in: environment)
    let list = ScrollView {
      if let fixedRows {
        LazyVStack { fixedRows }.padding(look.margins(isHeading: false))
      } else {
        LazyVStack {
          ForEach(NumberedRows(data: data, id: id), id: \.id) {
            plainRow(at: $0.index, look: look, style: environment.rowStyle)
          }
        }
      }
    }
    return context.subview(list, id: "scroll view")
  }

  private func plainRow(at index: Int, look: RowLook, style: AnyStyle<RowStyleConfiguration>?)
    -> AnyView
  {
    let element = data[position: index]
    let label = VStack { row(element) }
      .frame(width: .fill, height: rowHeight.map { .cells($0) }, alignment: .topLeading)
    let configuration = RowStyleConfiguration(
      index: index, isSelected: false, isChecked: false, isHeading: !isSelectable(element),
      look: look, ground: nil, content: AnyView(label))
    return style?.body(for: configuration) ?? AnyView(configuration.defaultBody)
  }
}

/// The position and id of each element, worked out on demand.
private struct NumberedRows<Data: RandomAccessCollection, ID>: RandomAccessCollection {
  struct Element {
    let index: Int
    let id: ID
  }

  let data: Data
  let id: KeyPath<Data.Element, ID>

  var startIndex: Int { 0 }
  var endIndex: Int { data.count }

  subscript(index: Int) -> Element { Element(index: index, id: data[position: index][keyPath: id]) }
}

extension RandomAccessCollection {
  subscript(position position: Int) -> Element { self[index(startIndex, offsetBy: position)] }
}
