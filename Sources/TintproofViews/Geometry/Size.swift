/// An extent in cells. Neither side is ever negative.
public struct Size: Hashable, Sendable {
  /// The number of columns.
  public var width: Int { didSet { width = max(width, 0) } }
  /// The number of rows.
  public var height: Int { didSet { height = max(height, 0) } }

  /// No cells.
  public static let zero: Size = Size(width: 0, height: 0)

  /// The length offered along an axis that scrolls. It is far from `Int.max`, so sums are safe.
  public static let unbounded: Int = 1 << 30

  /// Creates a size. A negative side becomes zero.
  public init(width: Int, height: Int) {
    self.width = max(width, 0)
    self.height = max(height, 0)
  }

  /// This size, cut down to fit in `limit`.
  public func clamped(to limit: Size) -> Size {
    Size(width: min(width, limit.width), height: min(height, limit.height))
  }

  subscript(axis: Axis) -> Int {
    get { axis == .horizontal ? width : height }
    set { if axis == .horizontal { width = newValue } else { height = newValue } }
  }
}
