import Tintproof
import TintproofViews

extension TextAreaEditor {
  /// A column for the cursor after a full row, and one for the scroll bar.
  private static let gutter: Int = 2

  /// The room for text in an area of `size`.
  static func textSize(in size: Size) -> Size {
    Size(width: max(size.width - gutter, 1), height: size.height)
  }

  /// The part of `area` that holds the text and the cursor. Mouse positions are relative to it.
  @MainActor
  static func page(of area: Canvas) -> Canvas {
    area.inset(by: Insets(trailing: 1)).leftToRight
  }

  /// Draws the visible rows or the placeholder, the scroll bar and the cursor.
  @MainActor
  func draw(on area: Canvas, placeholder: String, in context: ViewContext) {
    let isFocused = context.isFocused
    guard !buffer.characters.isEmpty else {
      area[row: 0].draw(placeholder: placeholder, in: context.environment)
      return area.placeCursor(at: .zero)
    }
    let page = Self.page(of: area)
    for row in visibleRows { draw(row: row, on: page[row: row - top], isFocused: isFocused) }
    area.drawScrollBar(showing: visibleRows, of: rows.ranges.count)
    page.placeCursor(at: Point(x: min(cursor.x, rows.width), y: cursor.y - top))
  }

  @MainActor
  private func draw(row: Int, on line: Canvas, isFocused: Bool) {
    let range = rows.ranges[row]
    var x = 0
    // A selected line break is drawn as a space, so that an empty line looks selected too.
    let endsLine = buffer.characters.dropFirst(range.upperBound).first?.isNewline ?? false
    for index in range.lowerBound..<range.upperBound + (endsLine ? 1 : 0) {
      let character = buffer.characters[index]
      let width = character.isNewline ? 1 : rows.widths[index]
      let isBlank = character.isNewline || character == "\t"
      let shown = isBlank ? String(repeating: " ", count: width) : String(character)
      let cell = line[Rect(x: x, y: 0, width: width, height: 1)]
      let isSelected = isFocused && buffer.selection.contains(index)
      (isSelected ? cell.painted(.selection) : cell)
        .draw(shown, attributes: isSelected ? .underline : [])
      x += width
    }
  }
}
