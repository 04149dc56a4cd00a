import TintproofViews

/// How a ``SplitView`` shares its room between two panes and the divider.
struct SplitLayout {
  let axis: Axis
  /// The cells on each side of the divider's line.
  let margin: Int
  /// The cells of both panes together, along the axis.
  let room: Int
  /// The lengths that the first pane may have.
  let range: ClosedRange<Int>
  /// The length that it has.
  let length: Int

  private let breadth: Int
  private let position: SplitPosition
  private let minimums: (first: Int, second: Int)

  init(
    axis: Axis, size: Size, position: SplitPosition, minimums: (first: Int, second: Int),
    margin: Int
  ) {
    self.axis = axis
    self.position = position
    self.minimums = minimums
    let total = axis == .horizontal ? size.width : size.height
    let needed = minimums.first + minimums.second
    breadth = axis == .horizontal ? size.height : size.width
    // The margins are the first thing to give up.
    self.margin = min(margin, max(total - 1 - needed, 0) / 2)
    room = max(total - 1 - 2 * self.margin, 0)
    if room >= needed {
      range = minimums.first...room - minimums.second
    } else {
      let share = (room * minimums.first + needed / 2) / needed
      range = share...share
    }
    length = min(max(position.length(in: room), range.lowerBound), range.upperBound)
  }

  var panes: [Rect] {
    [band(at: 0, length: length), band(at: length + thickness, length: room - length)]
  }

  /// The divider's line with its margins, all of which can be dragged.
  var handle: Rect { band(at: length, length: thickness) }

  /// The length in which neither pane is cut, for a container that fits its content.
  func length(holding sizes: [Size]) -> Int {
    let lengths = sizes.map { axis == .horizontal ? $0.width : $0.height }
    let first = max(lengths[0], minimums.first)
    let second = max(lengths[1], minimums.second)
    switch position {
    case .first: return length + thickness + second
    case .second: return first + thickness + room - length
    case .fraction(let share):
      guard share > 0, share < 1 else { return first + thickness + second }
      let both = max(Double(first) / share, Double(second) / (1 - share)).rounded(.up)
      return Int(min(both, Double(room))) + thickness
    }
  }

  private var thickness: Int { 1 + 2 * margin }

  private func band(at start: Int, length: Int) -> Rect {
    axis == .horizontal
      ? Rect(x: start, y: 0, width: length, height: breadth)
      : Rect(x: 0, y: start, width: breadth, height: length)
  }
}
