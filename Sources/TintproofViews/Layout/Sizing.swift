/// How a view uses the room along one axis.
public struct Sizing: Equatable, Sendable {
  enum Kind: Equatable {
    case fixed, content, stretch
    case fraction(Double)
    case flexible(weight: Int, minimum: Int)
  }

  let kind: Kind

  /// Has the size of its content, and shrinks when there is too little room.
  public static let content: Sizing = Sizing(kind: .content)
  /// Has the size of its content, even when there is too little room.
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

/// The width or height of a frame. A whole number is a fixed count of cells.
public struct Length: ExpressibleByIntegerLiteral, Equatable, Sendable {
  let sizing: Sizing
  var cells: Int?

  /// Creates a fixed length.
  public init(integerLiteral cells: Int) {
    self = .cells(cells)
  }

  private init(sizing: Sizing, cells: Int? = nil) {
    self.sizing = sizing
    self.cells = cells
  }

  /// All the spare room, shared equally with other views that want it.
  public static let fill: Length = .flexible()

  /// A fixed number of cells.
  public static func cells(_ count: Int) -> Length {
    Length(sizing: .fixed, cells: min(max(count, 0), Size.unbounded))
  }

  /// A part of the container, from 0 to 1.
  public static func fraction(_ share: Double) -> Length {
    Length(sizing: Sizing(kind: .fraction(share > 0 ? min(share, 1) : 0)))
  }

  /// A share of the spare room by `weight`, and at least `minimum` cells.
  public static func flexible(weight: Int = 1, minimum: Int = 0) -> Length {
    Length(sizing: .flexible(weight: weight, minimum: minimum))
  }

  /// The fewest cells that the length asks for.
  public var minimum: Int {
    if case .flexible(_, let minimum) = sizing.kind { minimum } else { cells ?? 0 }
  }

  /// Shares `room` between `lengths` as a stack would, for a custom view that has columns.
  public static func share(_ room: Int, between lengths: [Length]) -> [Int] {
    Allocation.share(
      max(room, 0),
      between: lengths.map { Allocation.Request(sizing: $0.sizing, ideal: $0.cells ?? 0) })
  }
}
