/// Where the divider of a ``SplitView`` is. The case says what stays the same when the window
/// changes size, and moving the divider keeps the case. It is `Codable`, so an app can save it.
///
/// ```swift
/// @State var position = SplitPosition.first(24)
/// SplitView(position: $position) { Text("Files") } second: { Text("Preview") }
/// ```
public enum SplitPosition: Hashable, Codable, Sendable {
  /// The first pane's share of the room, from 0 to 1.
  case fraction(Double)
  /// The columns or rows of the first pane, as for a sidebar.
  case first(Int)
  /// The columns or rows of the second pane, as for an inspector or a log.
  case second(Int)

  /// The cells of the first pane, out of `room` for both.
  func length(in room: Int) -> Int {
    switch self {
    case .fraction(let share): Int((Double(room) * (share > 0 ? min(share, 1) : 0)).rounded())
    case .first(let cells): min(max(cells, 0), room)
    case .second(let cells): room - min(max(cells, 0), room)
    }
  }

  /// A position of the same case that gives the first pane `length` cells.
  func moved(to length: Int, in room: Int) -> SplitPosition {
    switch self {
    case .fraction: .fraction(Double(length) / Double(max(room, 1)))
    case .first: .first(length)
    case .second: .second(room - length)
    }
  }
}
