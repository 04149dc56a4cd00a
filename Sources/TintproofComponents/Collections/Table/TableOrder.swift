/// The property that rows are sorted by, and in which direction.
///
/// Sorting is stable. Strings ignore case, accents only break ties, and NaN goes last in either
/// direction.
///
/// ```swift
/// let longestFirst = ["api", "billing"].sorted(using: TableOrder(\.count, isAscending: false))
/// ```
public struct TableOrder<Row>: Equatable {
  /// Whether the least value comes first.
  public var isAscending: Bool

  let path: PartialKeyPath<Row>
  private let arrange: ([Row], _ isAscending: Bool) -> [Int]

  /// Creates an order by one property.
  public init(_ path: KeyPath<Row, some Comparable>, isAscending: Bool = true) {
    self.path = path
    self.isAscending = isAscending
    // An order is created for each column in each frame, so the slow cast is delayed until rows are
    // sorted.
    arrange = { rows, isAscending in
      guard let text = path as? KeyPath<Row, String> else {
        return Self.positions(of: rows.map { $0[keyPath: path] }, isAscending: isAscending)
      }
      return Self.positions(
        of: rows.map { Self.sortKey(for: $0[keyPath: text]) }, isAscending: isAscending)
    }
  }

  public static func == (first: TableOrder, second: TableOrder) -> Bool {
    first.path == second.path && first.isAscending == second.isAscending
  }

  var reversed: TableOrder {
    var copy = self
    copy.isAscending.toggle()
    return copy
  }

  /// The indexes of `rows` in this order.
  func positions(of rows: [Row]) -> [Int] { arrange(rows, isAscending) }

  private static func sortKey(for text: String) -> String {
    let lower = text.lowercased()
    guard lower.utf8.contains(where: { $0 >= 0x80 }) else { return lower }
    // Remove accents from Latin letters only. In other scripts, marks affect the sort order.
    let base = lower.map { $0.folded.isASCII ? Character($0.folded) : $0 }
    return String(base) + "\0" + lower
  }

  private static func positions(of keys: [some Comparable], isAscending: Bool) -> [Int] {
    // NaN cannot be ordered, so it goes last. It is the only value that is not equal to itself.
    let ordered = keys.indices.filter { keys[$0] == keys[$0] }
      .sorted { isAscending ? keys[$0] < keys[$1] : keys[$1] < keys[$0] }
    return ordered + keys.indices.filter { keys[$0] != keys[$0] }
  }
}

extension Sequence {
  /// The elements in a table's order, or as they are if there is none.
  public func sorted(using order: TableOrder<Element>?) -> [Element] {
    let rows = Array(self)
    return order?.positions(of: rows).map { rows[$0] } ?? rows
  }
}

/// Rows that stay sorted in a table's order. They are sorted once for each change to the rows or
/// the order, and never while drawing.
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
    unsorted = rows
    self.order = order
    sort()
  }

  public var startIndex: Int { 0 }
  public var endIndex: Int { unsorted.count }
  public subscript(index: Int) -> Row { unsorted[positions?[index] ?? index] }

  private mutating func sort() { positions = order?.positions(of: unsorted) }
}
