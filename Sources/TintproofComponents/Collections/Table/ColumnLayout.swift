import TintproofViews

/// Where a table's columns lie along a row. If they do not all fit, they scroll a column at a time.
struct ColumnLayout {
  /// The visible columns, by index, each with its cells. The last one may be clipped.
  private(set) var places: [(column: Int, rect: Rect)] = []
  /// The first visible column.
  let first: Int
  /// The value of `first` at which the last column is visible.
  let limit: Int

  static let gap: Int = 2

  /// A clipped column that is narrower than this is hidden, because it would show almost nothing.
  private static let narrowest: Int = 4

  @MainActor
  init<Row>(_ columns: [TableColumn<Row>], room: Int, scrolledTo wanted: Int) {
    let widths = Self.widths(
      columns.map(\.width), minimums: columns.map(\.minimumWidth),
      room: room - Self.gap * (columns.count - 1))
    limit =
      widths.indices.first { Self.span(of: widths[$0...]) <= room } ?? max(widths.count - 1, 0)
    first = min(max(wanted, 0), limit)
    var x = 0
    for column in first..<widths.count {
      let width = min(widths[column], room - x)
      guard column == first || width >= min(widths[column], Self.narrowest) else { break }
      places.append((column, Rect(x: x, y: 0, width: width, height: 1)))
      x += widths[column] + Self.gap
    }
  }

  /// The cells that columns of these widths take side by side.
  static func span(of widths: some Collection<Int>) -> Int {
    max(widths.reduce(-gap) { $0 + $1 + gap }, 0)
  }

  /// Divides the width among the columns. Any column that gets less than its minimum is fixed at
  /// that minimum, and the rest is divided again.
  private static func widths(_ lengths: [Length], minimums: [Int], room: Int) -> [Int] {
    let shares = Length.share(room, between: lengths)
    guard zip(shares, minimums).contains(where: <) else { return shares }
    let raised = lengths.indices.map {
      shares[$0] < minimums[$0] ? .cells(minimums[$0]) : lengths[$0]
    }
    return raised == lengths ? minimums : widths(raised, minimums: minimums, room: room)
  }
}
