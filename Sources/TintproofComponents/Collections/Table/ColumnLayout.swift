import TintproofViews

/// Where a table's columns lie along a row. If they do not all fit, those that are not pinned scroll
/// a column at a time, or a part at a time if one is too wide to show whole. Columns never change
/// their order.
struct ColumnLayout {
  /// How far a table has scrolled sideways.
  struct Offset {
    /// How many columns have scrolled out of view.
    var columns: Int = 0
    /// How many cells of the next one have.
    var cells: Int = 0
  }

  /// What a column asks of the layout. Without the row's type, the layout needs no generic code.
  struct Column {
    let width: Length
    let minimumWidth: Int
    let isPinned: Bool
  }

  /// The visible columns, by index, each with its cells. The last that scrolls may be clipped.
  private(set) var places: [(column: Int, rect: Rect)] = []
  /// How many columns have scrolled out of view.
  private let first: Int
  /// The value of `first` at which the last column is visible.
  private let limit: Int
  /// The first column that scrolls and its full width, if it is too wide to show whole.
  private var wide: (column: Int, width: Int)?
  /// How many cells of that column have scrolled out of view.
  private let shift: Int
  /// The value of `shift` at which the end of each of its visible cells shows.
  private let overflow: Int
  /// The cells that the columns that scroll share.
  private let window: Int
  /// The cells just before and after the columns that scroll, where a pinned column lies beyond.
  private(set) var pinnedEdges: (leading: Int?, trailing: Int?) = (nil, nil)

  /// The indexes of the columns that scroll.
  private let scrolling: [Int]

  /// A clipped column that is narrower than this is hidden, because it would show almost nothing.
  private static let narrowest: Int = 4

  init(_ columns: [Column], room: Int, gap: Int, scrolledTo wanted: Offset, overflow: Int) {
    let widths = Self.widths(
      columns.map(\.width), minimums: columns.map(\.minimumWidth),
      room: room - gap * (columns.count - 1))
    var pinned = columns.indices.filter { columns[$0].isPinned }
    func rest() -> Int { pinned.reduce(room) { $0 - widths[$1] - gap } }
    while !pinned.isEmpty, rest() < Self.narrowest { pinned.removeLast() }
    let window = rest()
    self.window = window
    self.overflow = overflow
    scrolling = columns.indices.filter { !pinned.contains($0) }
    let scrolled = scrolling.map { widths[$0] }
    limit =
      scrolled.indices.first { Self.span(of: scrolled[$0...], gap: gap) <= window }
      ?? max(scrolled.count - 1, 0)
    first = min(max(wanted.columns, 0), limit)
    shift = min(wanted.cells, overflow)
    if window >= Self.narrowest, let column = scrolling[first...].first, widths[column] > window {
      wide = (column, widths[column])
    }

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

  var scrolls: Bool { limit > 0 || overflow > 0 }

  /// The offset one step back, or `nil` at the start.
  var previous: Offset? {
    if shift > 0 { return Offset(columns: first, cells: max(shift - window / 2, 0)) }
    return first > 0 ? Offset(columns: first - 1) : nil
  }

  /// The offset one step on, or `nil` at the end.
  var next: Offset? {
    if shift < overflow { return Offset(columns: first, cells: shift + window / 2) }
    return first < limit ? Offset(columns: first + 1) : nil
  }

  /// The offset that brings `column` into view, or `nil` if it is in view.
  func offset(revealing column: Int) -> Offset? {
    let whole = places.map(\.column).filter(scrolling.contains).dropLast()
    return whole.contains(column)
      ? nil : scrolling.firstIndex(of: column).map { Offset(columns: $0) }
  }

  /// What scrolls the cells of the column that is too wide to show whole, if there is one.
  @MainActor
  func wideColumn(ellipsis: @autoclosure () -> Character) -> WideColumn? {
    guard let wide else { return nil }
    return WideColumn(
      index: wide.column, width: wide.width, room: window, shift: shift, ellipsis: ellipsis())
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
