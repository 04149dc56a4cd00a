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
    size == other.size && cursor == other.cursor && styledCells == other.styledCells
  }
}
