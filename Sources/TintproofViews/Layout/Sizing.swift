/// How a view uses the room along one axis.
public struct Sizing: Equatable, Sendable {
  enum Kind: Equatable {
    case fixed, content, stretch
    case fraction(Double)
    case flexible(weight: Int, minimum: Int)
  }

  let kind: Kind

  /// Keeps to its content, and gives room up when there is too little.
  public static let content: Sizing = Sizing(kind: .content)
  /// Keeps to its content, even when there is too little room.
  public static let fixed: Sizing = Sizing(kind: .fixed)
  /// Spans its container without making that any larger, as a divider does.
  public static let stretch: Sizing = Sizing(kind: .stretch)
  /// Takes an equal share of the spare room.
  public static let flexible: Sizing = .flexible(weight: 1)

  /// Takes a share of the spare room by `weight`, and at least `minimum` cells. With a weight of
  /// zero it takes only what no other view wants.
  public static func flexible(weight: Int = 1, minimum: Int = 0) -> Sizing {
    Sizing(
      kind: .flexible(
        weight: min(max(weight, 0), 1 << 16), minimum: min(max(minimum, 0), Size.unbounded)))
  }

  /// Whether the view takes more room than its content needs, which makes its container do so too.
  public var isGreedy: Bool {
    switch kind {
    case .flexible, .fraction: true
    case .fixed, .content, .stretch: false
    }
  }

  /// The length that the view takes by itself in `room`, or `nil` for that of its content.
  func length(in room: Int) -> Int? {
    switch kind {
    case .flexible, .stretch: room
    case .fraction(let share): Int(Double(room) * share)
    case .fixed, .content: nil
    }
  }
}
