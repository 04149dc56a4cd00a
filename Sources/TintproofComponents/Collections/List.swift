import Tintproof
import TintproofViews

/// Rows to choose from. Only the visible rows are built, so the data can be of any length.
///
/// ```swift
/// List(["Frankfurt", "Oregon"], id: \.self, selection: .constant("Oregon")) { Text($0) }
/// ```
public struct List<Data: RandomAccessCollection, ID: Hashable, Row: View>: CanvasView {
  private let data: Data
  private let id: KeyPath<Data.Element, ID>
  private let selection: Binding<ID?>
  private let row: (Data.Element) -> Row
  private var rowHeight: Int = 1
  private var isSelectable: (Data.Element) -> Bool = { _ in true }
  private var onActivate: (@MainActor (Data.Element) -> Void)?

  /// Creates a list whose rows are identified by `id`.
  public init(
    _ data: Data, id: KeyPath<Data.Element, ID>, selection: Binding<ID?>,
    @ViewBuilder row: @escaping (Data.Element) -> Row
  ) {
    self.data = data
    self.id = id
    self.selection = selection
    self.row = row
  }

  /// Creates a list of `Identifiable` elements.
  public init(
    _ data: Data, selection: Binding<ID?>, @ViewBuilder row: @escaping (Data.Element) -> Row
  ) where Data.Element: Identifiable, ID == Data.Element.ID {
    self.init(data, id: \.id, selection: selection, row: row)
  }

  /// Gives every row this many lines.
  public func rowHeight(_ lines: Int) -> List { with { $0.rowHeight = min(max(lines, 1), 100) } }

  /// Makes the selection skip the rows that fail `test`, such as headings.
  public func selectable(where test: @escaping (Data.Element) -> Bool) -> List {
    with { $0.isSelectable = test }
  }

  /// Runs `action` on Enter, or on a click on the selected row.
  public func onActivate(_ action: @escaping @MainActor (Data.Element) -> Void) -> List {
    with { $0.onActivate = action }
  }

  public func size(fitting limit: Size, in context: ViewContext) -> Size {
    Size(width: 24, height: min(data.count, Size.unbounded) * rowHeight)
  }

  public func sizing(along axis: Axis, in context: ViewContext) -> Sizing { .flexible }

  public func draw(on canvas: Canvas, in context: ViewContext) {
    let tracker = context.state(RowSelection<ID>()).value
    let selected = tracker.position(
      of: selection, count: data.count, idAt: { data[position: $0][keyPath: id] },
      isSelectable: { isSelectable(data[position: $0]) }, in: context)
    let rows = Rows(
      count: data.count, rowHeight: rowHeight, selected: selected,
      isSelectable: { isSelectable(data[position: $0]) },
      select: { position in
        tracker.lastPosition = position
        selection.wrappedValue = data[position: position][keyPath: id]
      },
      activate: onActivate.map { action in { action(data[position: $0]) } })
    let value = selected.map { "\(data[position: $0][keyPath: id])" } ?? ""
    var ids = IDCounter<ID>()
    rows.draw(on: canvas, in: context, as: Control(.list, label: "", value: value)) { index, line in
      let element = data[position: index]
      let rowID = element[keyPath: id]
      tracker.noticeRow(rowID, at: index, in: context)
      context.subview(row(element).bold(index == selected), id: ids.number(rowID))
        .draw(on: line, alignment: .topLeading)
    }
  }
}

extension RandomAccessCollection {
  subscript(position position: Int) -> Element { self[index(startIndex, offsetBy: position)] }
}
