import TintproofViews

extension Frame {
  /// The screen as plain text: a line for each row, without trailing spaces.
  public var text: String {
    (0..<size.height).map { y in
      let cells = row(y).dropLast { $0.glyph == .space }
      return String(cells.compactMap { character(of: $0.glyph) }) + "\n"
    }.joined()
  }
}

extension ArraySlice<Cell> {
  func dropLast(while isUnwanted: (Cell) -> Bool) -> ArraySlice<Cell> {
    lastIndex { !isUnwanted($0) }.map { self[...$0] } ?? []
  }
}

extension TextAttributes {
  /// The attributes that show even on a space.
  package static var visibleOnBlanks: TextAttributes { [.underline, .strikethrough, .reverse] }
}
