import TintproofViews

/// Where text breaks into rows: after a space if it can, and else between any two characters.
struct WrappedRows {
  /// The characters of each row, without a line break. There is always a row.
  private(set) var ranges: [Range<Int>] = []
  let width: Int

  private let widths: [Int]

  /// A row may end in one space past `width`, so that the next does not start with it.
  init(_ characters: [Character], width: Int) {
    self.width = width
    widths = characters.map { $0.isNewline ? 0 : String($0).cellWidth }
    var (start, wordStart, used) = (0, 0, 0)
    for (index, character) in characters.enumerated() {
      if character.isNewline {
        ranges.append(start..<index)
        (start, used) = (index + 1, 0)
        continue
      }
      while used + (character == " " ? 0 : widths[index]) > width && start < index {
        let end = wordStart > start ? wordStart : index
        ranges.append(start..<end)
        (start, used) = (end, widths[end..<index].reduce(0, +))
      }
      used += widths[index]
      if character == " " { wordStart = index + 1 }
    }
    ranges.append(start..<characters.count)
  }

  /// Where the cursor shows when it is before the character at `index`.
  func point(of index: Int) -> Point {
    let row = ranges.lastIndex { $0.lowerBound <= index } ?? 0
    return Point(x: widths[ranges[row].lowerBound..<index].reduce(0, +), y: row)
  }

  /// The cursor position that is nearest to `point` and shows on its row.
  func index(at point: Point) -> Int {
    guard point.y >= 0 else { return 0 }
    guard point.y < ranges.count else { return widths.count }
    let range = ranges[point.y]
    var used = 0
    let hit = range.first {
      used += widths[$0]
      return used > point.x
    }
    let wraps = point.y + 1 < ranges.count && ranges[point.y + 1].lowerBound == range.upperBound
    return hit ?? range.upperBound - (wraps ? 1 : 0)
  }
}
