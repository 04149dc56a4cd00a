import Tintproof
import TintproofViews

/// What hangs before a list item: a bullet, a number, a check box, or a number and a check box.
struct ListMarker {
  private var parts: [(text: String, ink: Ink)] = []
  /// The columns before the item's text.
  private(set) var width: Int

  /// `width` is that of the list's widest number and the space after it.
  init(number: Int?, isChecked: Bool?, depth: Int, width: Int, style: MarkdownStyle) {
    self.width = width
    if let number { parts.append(("\(number).", .muted)) }
    if let isChecked {
      let box = style.checkBox(isChecked: isChecked)
      parts.append((box, isChecked ? .tone(.success) : .muted))
      if number != nil { self.width += box.cellWidth + 1 }
    }
    if parts.isEmpty { parts.append((style.bullet(depth: depth), .muted)) }
  }

  var text: String { parts.map(\.text).joined(separator: " ") }

  /// The marker, aligned with the end of its columns.
  func ornaments(in area: MarkdownArea) -> [MarkdownRow.Ornament] {
    var offset = width
    return parts.reversed().map { text, ink in
      offset -= text.cellWidth + 1
      return area.ornament(.marker(text, ink), offset: offset)
    }
  }
}
