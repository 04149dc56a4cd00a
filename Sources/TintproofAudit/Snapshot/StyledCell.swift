import TintproofViews

/// A cell that can be compared with the cells of another frame.
struct StyledCell: Equatable {
  /// Nil for the right half of a wide character.
  var character: Character?
  var style: CellStyle
}

extension Frame {
  /// In row-major order.
  var styledCells: [StyledCell] {
    cells.map { StyledCell(character: character(of: $0.glyph), style: styles[Int($0.style)]) }
  }

  package var isBlank: Bool { cells.allSatisfy { $0.glyph == .space } }

  func looks(like other: Frame) -> Bool {
    guard size == other.size, cursor == other.cursor else { return false }
    return zip(cells, other.cells).allSatisfy {
      character(of: $0.glyph) == other.character(of: $1.glyph)
        && styles[Int($0.style)] == other.styles[Int($1.style)]
    }
  }
}
