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
      between: lengths.map { Allocation.Claim(sizing: $0.sizing, ideal: $0.cells ?? 0) })
  }
}
