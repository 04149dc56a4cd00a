import TintproofViews

/// Where a table's columns lie along a row. If they do not all fit, those that are not pinned scroll
/// a column at a time. Columns never change their order.
struct ColumnLayout {
  /// The visible columns, by index, each with its cells. The last that scrolls may be clipped.
  private(set) var places: [(column: Int, rect: Rect)] = []
  /// How many columns have scrolled out of view.
  let first: Int
  /// The value of `first` at which the last column is visible.
  let limit: Int
  /// The cells just before and after the columns that scroll, where a pinned column lies beyond.
  private(set) var pinnedEdges: (leading: Int?, trailing: Int?) = (nil, nil)

  /// The indexes of the columns that scroll.
  private let scrolling: [Int]

  /// A clipped column that is narrower than this is hidden, because it would show almost nothing.
  private static let narrowest: Int = 4

  @MainActor
  init<Row>(_ columns: [TableColumn<Row>], room: Int, gap: Int, scrolledTo wanted: Int) {
    let widths = Self.widths(
      columns.map(\.width), minimums: columns.map(\.minimumWidth),
      room: room - gap * (columns.count - 1))
    var pinned = columns.indices.filter { columns[$0].isPinned }
    func rest() -> Int { pinned.reduce(room) { $0 - widths[$1] - gap } }
    while !pinned.isEmpty, rest() < Self.narrowest { pinned.removeLast() }
    let window = rest()
    scrolling = columns.indices.filter { !pinned.contains($0) }
    let scrolled = scrolling.map { widths[$0] }
    limit =
      scrolled.indices.first { Self.span(of: scrolled[$0...], gap: gap) <= window }
      ?? max(scrolled.count - 1, 0)
    first = min(max(wanted, 0), limit)

    var shown = pinned.map { (column: $0, width: widths[$0]) }
    var spare = window
    for column in scrolling[first...] {
      let width = min(widths[column], spare)
      guard column == scrolling[first] || width >= min(widths[column], Self.narrowest) else {
        break
      }
      shown.append((column, width))
      spare -= width + gap
    }
    place(shown.sorted { $0.column < $1.column }, gap: gap, spare: limit > 0 ? spare + gap : 0)
  }

  /// The value of `first` that brings `column` into view, or `nil` if it is in view.
  func first(revealing column: Int) -> Int? {
    let whole = places.map(\.column).filter(scrolling.contains).dropLast()
    return whole.contains(column) ? nil : scrolling.firstIndex(of: column)
  }

  /// The cells that columns of these widths take side by side.
  static func span(of widths: some Collection<Int>, gap: Int) -> Int {
    max(widths.reduce(-gap) { $0 + $1 + gap }, 0)
  }

  /// The `spare` cells go after the last column that scrolls, so that pinned ones stay still.
  private mutating func place(_ shown: [(column: Int, width: Int)], gap: Int, spare: Int) {
    let start = shown.firstIndex { scrolling.contains($0.column) }
    let end = shown.lastIndex { scrolling.contains($0.column) }
    var x = 0
    for (index, (column, width)) in shown.enumerated() {
      if index == start, index > 0 { pinnedEdges.leading = x - 1 }
      places.append((column, Rect(x: x, y: 0, width: width, height: 1)))
      x += width + gap
      guard index == end, index < shown.count - 1 else { continue }
      x += spare
      pinnedEdges.trailing = x - gap
    }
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
