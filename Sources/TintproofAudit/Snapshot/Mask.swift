import TintproofViews

/// Patterns for text that differs on each run, such as a clock or an id.
///
/// Each match shrinks to one mark, and the nearest padding grows by as much. So a row comes out the
/// same whatever the length of the match, and its borders and columns stay where they were.
package struct Mask {
  private static let mark: Unicode.Scalar = "░"

  private let patterns: [Regex<AnyRegexOutput>]

  package init(_ patterns: [Regex<AnyRegexOutput>] = []) {
    self.patterns = patterns
  }

  package func applied(to frame: Frame) -> Frame {
    guard !patterns.isEmpty else { return frame }
    var masked = frame
    let width = frame.size.width
    for y in 0..<frame.size.height {
      let hidden = matchedColumns(inRow: y, of: frame)
      guard !hidden.isEmpty else { continue }
      var row = MaskedRow(Array(frame.row(y)), hiding: hidden, with: Self.mark)
      row.restoreWidth()
      masked.cells.replaceSubrange(y * width..<(y + 1) * width, with: row.slots.map(\.cell))
      if let cursor = frame.cursor?.position, cursor.y == y {
        masked.cursor?.position.x = row.slots.firstIndex { $0.columns.contains(cursor.x) } ?? 0
      }
    }
    return masked
  }

  /// Whether a frame that this mask was applied to has only marks. Any text would match it.
  func leftNoText(in masked: Frame) -> Bool {
    !patterns.isEmpty
      && masked.cells.allSatisfy { $0.glyph == .space || $0.glyph.scalar == Self.mark }
  }

  private func matchedColumns(inRow y: Int, of frame: Frame) -> Set<Int> {
    let cells = Array(frame.row(y))
    var text = ""
    // Offsets are in bytes, since the characters of two cells may join into one in a string.
    var offsets: [Int] = []
    // Without the spaces at the end of the row, `$` matches after the last word.
    for cell in cells[..<(cells.lastIndex { $0.glyph != .space }.map { $0 + 1 } ?? 0)] {
      let character = frame.character(of: cell.glyph)
      offsets.append(character == nil ? offsets.last ?? 0 : text.utf8.count)
      if let character { text.append(character) }
    }
    let matches = patterns.flatMap { text.ranges(of: $0) }.map {
      text.utf8[..<$0.lowerBound].count..<text.utf8[..<$0.upperBound].count
    }
    return Set(offsets.indices.filter { x in matches.contains { $0.contains(offsets[x]) } })
  }
}

/// A row in which each run of hidden cells has become one mark.
private struct MaskedRow {
  struct Slot {
    let cell: Cell
    /// The columns of the original row that it stands for. It is empty for new padding.
    var columns: Range<Int>
    let isMark: Bool
  }

  private(set) var slots: [Slot] = []

  init(_ cells: [Cell], hiding hidden: Set<Int>, with mark: Unicode.Scalar) {
    for (x, cell) in cells.enumerated() {
      if !hidden.contains(x) {
        slots.append(Slot(cell: cell, columns: x..<x + 1, isMark: false))
      } else if let last = slots.last, last.isMark {
        slots[slots.count - 1].columns = last.columns.lowerBound..<x + 1
      } else {
        let marked = Cell(glyph: Glyph(scalar: mark, isWide: false), style: cell.style)
        slots.append(Slot(cell: marked, columns: x..<x + 1, isMark: true))
      }
    }
  }

  /// Gives the cells that each mark has freed to the padding beside it.
  mutating func restoreWidth() {
    let insertions = slots.indices.filter { slots[$0].isMark }.map {
      (place: placeForPadding(ofMarkAt: $0), count: slots[$0].columns.count - 1)
    }
    for (place, count) in insertions.sorted(by: { $0.place.index > $1.place.index }) {
      let padding = Slot(cell: place.cell, columns: 0..<0, isMark: false)
      slots.insert(contentsOf: repeatElement(padding, count: count), at: place.index)
    }
  }

  /// Prefers padding on the right. Text that has it only on the left is aligned to the right.
  private func placeForPadding(ofMarkAt mark: Int) -> (index: Int, cell: Cell) {
    let after = slots[mark...].indices.first { startsPadding($0) || isLine($0) }
    let before = slots[..<mark].indices.last { startsPadding($0) || isLine($0) }
    if let start = [after, before].compactMap({ $0 }).first(where: startsPadding) {
      // Add it after both cells, so that a cursor just after a prompt stays with the prompt.
      return (start + 2, slots[start].cell)
    }
    let end = after ?? slots.count
    return (end, Cell(glyph: .space, style: slots[end - 1].cell.style))
  }

  /// Padding is a space or a horizontal line that repeats in the same style.
  private func startsPadding(_ index: Int) -> Bool {
    guard index + 1 < slots.count, slots[index].cell == slots[index + 1].cell else { return false }
    return slots[index].cell.glyph.scalar.map(" ─━═".unicodeScalars.contains) ?? false
  }

  private func isLine(_ index: Int) -> Bool {
    guard !slots[index].isMark, let scalar = slots[index].cell.glyph.scalar else { return false }
    return scalar == "|" || ("─"..."▟").contains(scalar)
  }
}
