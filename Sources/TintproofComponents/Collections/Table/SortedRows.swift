/// Rows that keep themselves in a table's order. They are sorted once for each change to the rows
/// or the order, and never while drawing.
///
/// ```swift
/// @State var regions = SortedRows(["Oregon", "Frankfurt"])
/// Table(regions, id: \.self, order: $regions.order) { TableColumn("Region", value: \.self) }
/// ```
public struct SortedRows<Row>: RandomAccessCollection {
  /// The rows as they were given. Rows that tie keep this order.
  public var unsorted: [Row] { didSet { sort() } }
  /// The order, or `nil` to leave the rows as they were given.
  public var order: TableOrder<Row>? { didSet { if order != oldValue { sort() } } }

  private var positions: [Int]?

  /// Creates the collection.
  public init(_ rows: [Row] = [], order: TableOrder<Row>? = nil) {
    (unsorted, self.order) = (rows, order)
    sort()
  }

  public var startIndex: Int { 0 }
  public var endIndex: Int { unsorted.count }
  public subscript(index: Int) -> Row { unsorted[positions?[index] ?? index] }

  private mutating func sort() { positions = order?.positions(of: unsorted) }
}
