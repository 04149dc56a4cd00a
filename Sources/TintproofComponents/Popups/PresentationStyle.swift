import Tintproof
import TintproofViews

/// Where a presented panel goes, and how large it is.
@MainActor
enum PresentationStyle {
  /// Beside the view that opened it, and at least as wide as that if `fillsAnchor`.
  case popup(fillsAnchor: Bool)
  /// Beside a part of the view that opened it, such as the cell that was clicked.
  case contextMenu(at: Rect)
  /// After the menu row that opened it, or before that where there is no room.
  case submenu
  /// In the middle of a faded screen. Only Esc and its own content close it.
  case dialog(String, width: Int)
  /// Near the top of a faded screen, so that its first line does not move when its height changes.
  case palette(width: Int)
  /// At the bottom of a faded screen, with the full width and most of the height.
  case drawer

  var fadesScreen: Bool {
    switch self {
    case .popup, .contextMenu, .submenu: false
    case .dialog, .palette, .drawer: true
    }
  }

  /// The part of the screen that the panel may cover. Its shadow falls in the margin around that.
  func room(in screen: Rect, footerRows: Int) -> Rect {
    let page = screen.inset(by: Insets(bottom: footerRows))
    return switch self {
    case .popup, .contextMenu, .submenu, .drawer: screen
    case .dialog: page.inset(by: Insets(columns: 2, rows: 1))
    case .palette: page.inset(by: Insets(columns: 2, rows: screen.height / 8))
    }
  }

  func size(of panel: Subview, in room: Size, anchor: Rect) -> Size {
    switch self {
    case .popup(let fillsAnchor):
      let size = panel.size(fitting: room)
      return Size(width: max(size.width, fillsAnchor ? anchor.width : 0), height: size.height)
        .clamped(to: room)
    case .contextMenu, .submenu: return panel.size(fitting: room)
    case .drawer:
      return Size(width: room.width, height: max(room.height * 2 / 3, 18)).clamped(to: room)
    case .dialog(_, let width), .palette(let width):
      let limit = Size(width: min(width, room.width), height: room.height)
      return Size(width: limit.width, height: panel.size(fitting: limit).height)
    }
  }

  /// In an inline app, a panel with no anchor follows the content like any other output, and covers
  /// it only when the window is full.
  func place(_ size: Size, in room: Rect, on screen: Canvas, anchor: Rect) -> Rect {
    guard fadesScreen, let top = screen.inlineHeight else {
      return place(size, in: room, anchor: anchor)
    }
    return Rect(origin: Point(x: 0, y: min(top, screen.size.height - size.height)), size: size)
  }

  func place(_ size: Size, in room: Rect, anchor: Rect) -> Rect {
    switch self {
    case .dialog: return Alignment.center.place(size, in: room)
    case .drawer: return Alignment.bottom.place(size, in: room)
    case .palette: return Alignment.top.place(size, in: room)
    case .popup: return Self.place(size, in: room, below: anchor)
    case .contextMenu(let part):
      return Self.place(size, in: room, below: part.offset(x: anchor.x, y: anchor.y))
    case .submenu: return Self.place(size, in: room, after: anchor)
    }
  }

  private static func place(_ size: Size, in screen: Rect, below anchor: Rect) -> Rect {
    let last = Point(x: screen.width - size.width, y: screen.height - size.height)
    // If the panel fits neither below nor above the anchor, it covers the anchor so that it is not
    // clipped.
    let y = [anchor.maxY, anchor.y - size.height].first { 0 <= $0 && $0 <= last.y } ?? last.y
    return Rect(origin: Point(x: max(min(anchor.x, last.x), 0), y: y), size: size)
  }

  /// Each panel has a border of one cell, and the first row of this one lines up with `row`.
  private static func place(_ size: Size, in screen: Rect, after row: Rect) -> Rect {
    let last = Point(x: screen.width - size.width, y: screen.height - size.height)
    let x = [row.maxX + 1, row.x - 1 - size.width].first { 0 <= $0 && $0 <= last.x } ?? last.x
    return Rect(origin: Point(x: x, y: max(min(row.y - 1, last.y), 0)), size: size)
  }
}
