import TintproofViews

/// Where a presented panel goes, and how large it is.
@MainActor
enum PresentationStyle {
  /// Beside the view that opened it, and at least as wide as that if `fillsAnchor`.
  case popup(fillsAnchor: Bool)
  /// In the middle of a faded screen. Only Esc and its own content close it.
  case dialog(String, width: Int)
  /// Near the top of a faded screen, so that its first line holds still as it grows and shrinks.
  case palette(width: Int)
  /// Across the foot of a faded screen, and most of its height.
  case drawer

  var fadesScreen: Bool {
    if case .popup = self { false } else { true }
  }

  /// The part of the screen that the panel may cover.
  func room(in screen: Rect) -> Rect {
    switch self {
    case .popup, .drawer: screen
    case .dialog: screen.inset(by: Insets(columns: 2, rows: 1))
    case .palette: screen.inset(by: Insets(columns: 2, rows: screen.height / 8))
    }
  }

  func size(of panel: Subview, in room: Size, anchor: Rect) -> Size {
    switch self {
    case .popup(let fillsAnchor):
      let size = panel.size(fitting: room)
      return Size(width: max(size.width, fillsAnchor ? anchor.width : 0), height: size.height)
        .clamped(to: room)
    case .drawer:
      return Size(width: room.width, height: max(room.height * 2 / 3, 18)).clamped(to: room)
    case .dialog(_, let width), .palette(let width):
      let limit = Size(width: min(width, room.width), height: room.height)
      return Size(width: limit.width, height: panel.size(fitting: limit).height)
    }
  }

  func place(_ size: Size, in screen: Rect, anchor: Rect) -> Rect {
    switch self {
    case .dialog: return Alignment.center.place(size, in: room(in: screen))
    case .drawer: return Alignment.bottom.place(size, in: screen)
    case .palette: return Alignment.top.place(size, in: room(in: screen))
    case .popup:
      let last = Point(x: screen.width - size.width, y: screen.height - size.height)
      // With room on neither side, it is better to cover the anchor than to be cut.
      let y = [anchor.maxY, anchor.y - size.height].first { 0 <= $0 && $0 <= last.y } ?? last.y
      return Rect(origin: Point(x: max(min(anchor.x, last.x), 0), y: y), size: size)
    }
  }
}
