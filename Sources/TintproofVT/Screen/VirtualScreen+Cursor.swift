import TintproofViews

extension VirtualScreen {
  /// The rows that an absolute position counts in.
  var addressableRows: Range<Int> { cursor.isRelativeToRegion ? region : rows.indices }

  mutating func move(to point: Point) {
    cursor.position = Point(
      x: max(0, min(point.x, size.width - 1)), y: max(0, min(point.y, size.height - 1)))
    cursor.wrapsNext = false
  }

  mutating func move(toColumn column: Int) {
    move(to: Point(x: column, y: cursor.position.y))
  }

  mutating func move(toRow row: Int, column: Int) {
    let span = addressableRows
    move(to: Point(x: column, y: min(span.lowerBound + row, span.upperBound - 1)))
  }

  /// The cursor stops at a margin of the scrolling region that lies in its way.
  mutating func moveVertically(by distance: Int) {
    let row = cursor.position.y
    let top = row >= region.lowerBound ? region.lowerBound : 0
    let bottom = row < region.upperBound ? region.upperBound : size.height
    move(to: Point(x: cursor.position.x, y: max(top, min(row + distance, bottom - 1))))
  }

  /// A negative count goes backwards.
  mutating func tab(_ count: Int) {
    var (column, left) = (cursor.position.x, abs(count))
    while left > 0, (0..<size.width).contains(column + count.signum()) {
      column += count.signum()
      if tabStops[column] { left -= 1 }
    }
    budget.spend(abs(column - cursor.position.x) / 2)
    move(toColumn: column)
  }

  mutating func saveCursor() {
    if modes.isAlternate { savedCursors.alternate = cursor } else { savedCursors.main = cursor }
  }

  mutating func restoreCursor() {
    cursor = modes.isAlternate ? savedCursors.alternate : savedCursors.main
    move(to: cursor.position)
  }

  mutating func setRegion(top: Int, bottom: Int?) {
    let end = min(bottom.flatMap { $0 > 0 ? $0 : nil } ?? size.height, size.height)
    guard top < end else { return }
    region = top - 1..<end
    move(toRow: 0, column: 0)
  }
}
