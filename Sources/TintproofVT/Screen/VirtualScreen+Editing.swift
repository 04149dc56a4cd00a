import TintproofViews

extension VirtualScreen {
  mutating func lineFeed() {
    if cursor.position.y == region.upperBound - 1 {
      scrollUp(region, by: 1)
      cursor.wrapsNext = false
    } else {
      moveVertically(by: 1)
    }
  }

  mutating func reverseLineFeed() {
    guard cursor.position.y == region.lowerBound else { return moveVertically(by: -1) }
    scrollDown(region, by: 1)
  }

  mutating func scrollUp(_ span: Range<Int>, by distance: Int) {
    let lost = span.prefix(distance)
    look(at: lost, isScrollingAway: true)
    if span == rows.indices, !modes.isAlternate { scrolledLines += lost.count }
    replace(lost, withBlankRowsAt: span.upperBound - lost.count)
  }

  mutating func scrollDown(_ span: Range<Int>, by distance: Int) {
    let lost = span.suffix(distance)
    look(at: lost, isScrollingAway: true)
    replace(lost, withBlankRowsAt: span.lowerBound)
  }

  mutating func eraseInDisplay(_ mode: Int) {
    guard mode <= 2 else { return }
    let row = cursor.position.y
    let erased = [row + 1..<size.height, 0..<row, rows.indices][mode]
    let isWhole = mode == 2 || (mode == 0 && cursor.position == .zero)
    if isWhole || looksBeforeOverwriting { look() }
    if isWhole, !modes.isAlternate { scrolledLines = 0 }
    eraseInLine(mode)
    replace(erased, withBlankRowsAt: erased.lowerBound)
  }

  mutating func eraseInLine(_ mode: Int) {
    guard mode <= 2 else { return }
    let column = cursor.position.x
    guard mode != 1 else { return edit(0..<column + 1) { $0.erase($1, pen: $2) } }
    edit((mode == 0 ? column : 0)..<size.width) { $0.erase(from: $1.lowerBound, pen: $2) }
  }

  mutating func eraseCells(_ count: Int) {
    edit(columns(count)) { $0.erase($1, pen: $2) }
  }

  mutating func insertCells(_ count: Int) {
    let (width, inserted) = (size.width, columns(count))
    edit(width - inserted.count..<width) { row, _, pen in
      row.insert(inserted, pen: pen, width: width)
    }
  }

  mutating func deleteCells(_ count: Int) {
    let width = size.width
    edit(columns(count)) { $0.delete($1, pen: $2, width: width) }
  }

  private func columns(_ count: Int) -> Range<Int> {
    (cursor.position.x..<size.width).prefix(count)
  }

  /// Changes the cursor's row in a way that loses what is in `columns`.
  private mutating func edit(
    _ columns: Range<Int>, _ change: (inout ScreenRow, Range<Int>, Pen) -> Void
  ) {
    let index = cursor.position.y
    willOverwrite(columns, inRow: index)
    let before = rows[index].cells.count
    change(&rows[index], columns, cursor.pen)
    budget.spend(max(before, rows[index].cells.count))
    cursor.wrapsNext = false
  }

  private mutating func replace(_ lost: Range<Int>, withBlankRowsAt index: Int) {
    rows.removeSubrange(lost)
    rows.insert(
      contentsOf: repeatElement(ScreenRow(erasedWith: cursor.pen), count: lost.count), at: index)
    budget.spend(2 * lost.count + size.height / 16)
  }
}
