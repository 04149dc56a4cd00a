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

/// A direction of layout.
public enum Axis: Sendable {
  /// Along a row.
  case horizontal
  /// Down a column.
  case vertical

  /// One axis or both, such as the directions in which a ``ScrollView`` scrolls.
  ///
  /// ```swift
  /// ScrollView([.horizontal, .vertical]) { Text("GET /orders/482 200 12ms") }
  /// ```
  public struct Set: OptionSet, Sendable {
    /// One bit for each axis.
    public let rawValue: UInt8

    /// Creates a set from its bits.
    public init(rawValue: UInt8) {
      self.rawValue = rawValue
    }

    /// Along a row.
    public static let horizontal: Set = Set(rawValue: 1)
    /// Down a column.
    public static let vertical: Set = Set(rawValue: 2)
  }

  var cross: Axis { self == .horizontal ? .vertical : .horizontal }
}

/// Room at each edge of a rectangle, in cells.
public struct Insets: Hashable, Sendable {
  /// Rows above.
  public var top: Int
  /// Columns where a line starts.
  public var leading: Int
  /// Rows below.
  public var bottom: Int
  /// Columns where a line ends.
  public var trailing: Int

  /// Creates insets edge by edge.
  public init(top: Int = 0, leading: Int = 0, bottom: Int = 0, trailing: Int = 0) {
    self.top = top
    self.leading = leading
    self.bottom = bottom
    self.trailing = trailing
  }

  /// Creates insets with `columns` at each side and `rows` above and below.
  public init(columns: Int, rows: Int) {
    self.init(top: rows, leading: columns, bottom: rows, trailing: columns)
  }

  /// The columns of both sides together.
  public var horizontal: Int { leading + trailing }
  /// The rows above and below together.
  public var vertical: Int { top + bottom }
}

extension Size {
  /// What is left inside `insets`.
  public func inset(by insets: Insets) -> Size {
    Size(width: width - insets.horizontal, height: height - insets.vertical)
  }

  /// This size with `insets` around it.
  public func outset(by insets: Insets) -> Size {
    Size(width: width + insets.horizontal, height: height + insets.vertical)
  }
}
