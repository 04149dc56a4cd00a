import Tintproof
import TintproofViews

/// Rows of data in columns. Only the rows in sight cost anything, however many there are.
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

  let data: Data
  let id: (Row) -> ID
  let columns: [TableColumn<Row>]
  let order: Binding<TableOrder<Row>?>?
  /// The row that the keys are on. Without a binding, the table keeps it itself.
  private(set) var current: Binding<ID?>?
  private(set) var ticked: Binding<Set<ID>>?
  private(set) var isStriped: Bool = false
  private(set) var activation: (@MainActor (Row) -> Void)?
  private(set) var placeholder: AnyView?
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

  /// Creates a table of rows that identify themselves, in which one can be selected.
  public init(
    _ data: Data, selection: Binding<ID?>? = nil, order: Binding<TableOrder<Row>?>? = nil,
    @ElementBuilder<TableColumn<Row>> columns: () -> [TableColumn<Row>]
  ) where Row: Identifiable, ID == Row.ID {
    self.init(data: data, id: { $0.id }, columns: columns(), order: order, current: selection)
  }

  /// Creates a table of rows that identify themselves, in which any number can be ticked.
  public init(
    _ data: Data, selection: Binding<Set<ID>>, order: Binding<TableOrder<Row>?>? = nil,
    @ElementBuilder<TableColumn<Row>> columns: () -> [TableColumn<Row>]
  ) where Row: Identifiable, ID == Row.ID {
    self.init(data: data, id: { $0.id }, columns: columns(), order: order, ticked: selection)
  }

  /// Shades every other row, in place of the line under the header.
  public func striped(_ isOn: Bool = true) -> Table { with { $0.isStriped = isOn } }

  /// Runs `action` on Enter, or on a click on the selected row.
  public func onActivate(_ action: @escaping @MainActor (Row) -> Void) -> Table {
    with { $0.activation = action }
  }

  /// Shows `content` under the header while there are no rows.
  public func whenEmpty(@ViewBuilder _ content: () -> some View) -> Table {
    with { $0.placeholder = AnyView(content()) }
  }
}
