import Tintproof
import TintproofViews

/// A column that is wider than the room for it. Its cells scroll within that room, each until its
/// end shows.
@MainActor
final class WideColumn {
  /// The most that any cell drawn so far is wider than the room.
  private(set) var overflow: Int = 0

  let index: Int
  /// The width that the column asks for.
  private let width: Int
  private let room: Int
  private let shift: Int
  private let ellipsis: Character

  init(index: Int, width: Int, room: Int, shift: Int, ellipsis: Character) {
    self.index = index
    self.width = width
    self.room = room
    self.shift = shift
    self.ellipsis = ellipsis
  }

  /// `text` with an ellipsis in place of the part that is scrolled out of view.
  func scrolled(_ text: String) -> String {
    var remaining = hiddenWidth(ofCell: text.cellWidth)
    guard remaining > 0 else { return text }
    var rest = text[...]
    // One more cell goes, to make room for the ellipsis.
    while remaining >= 0, let character = rest.popFirst() {
      remaining -= String(character).cellWidth
    }
    return String(ellipsis) + rest
  }

  /// The canvas on which to draw `view`, so that `cell` shows the part that is scrolled into view.
  func scrolled(_ cell: Canvas, for view: Subview) -> Canvas {
    let hidden = hiddenWidth(ofCell: view.size(fitting: Size(width: width, height: 1)).width)
    return cell[Rect(x: -hidden, y: 0, width: room + hidden, height: 1)]
  }

  /// How much of the start of a cell is scrolled out of view, given the width of its content.
  private func hiddenWidth(ofCell contentWidth: Int) -> Int {
    let excess = max(min(contentWidth, width) - room, 0)
    overflow = max(overflow, excess)
    return min(shift, excess)
  }
}
