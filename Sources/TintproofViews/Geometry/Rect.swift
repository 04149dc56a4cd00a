/// The position of a cell, counted from zero at the top leading corner.
public struct Point: Hashable, Sendable {
  /// The column.
  public var x: Int
  /// The row.
  public var y: Int

  /// The top leading cell.
  public static let zero: Point = Point(x: 0, y: 0)

  /// Creates a position from a column and a row.
  public init(x: Int, y: Int) {
    self.x = x
    self.y = y
  }
}

/// A rectangle of cells.
public struct Rect: Hashable, Sendable {
  /// The top leading cell.
  public var origin: Point
  /// The extent.
  public var size: Size

  /// Creates a rectangle from its corner and extent.
  public init(origin: Point = .zero, size: Size) {
    self.origin = origin
    self.size = size
  }

  /// Creates a rectangle. A negative width or height becomes zero.
  public init(x: Int, y: Int, width: Int, height: Int) {
    self.init(origin: Point(x: x, y: y), size: Size(width: width, height: height))
  }

  /// The first column.
  public var x: Int { origin.x }
  /// The first row.
  public var y: Int { origin.y }
  /// The number of columns.
  public var width: Int { size.width }
  /// The number of rows.
  public var height: Int { size.height }
  /// The column just past the last.
  public var maxX: Int { x + width }
  /// The row just past the last.
  public var maxY: Int { y + height }
  /// Whether there are no cells in it.
  public var isEmpty: Bool { width == 0 || height == 0 }

  /// Whether `point` is one of the cells.
  public func contains(_ point: Point) -> Bool {
    point.x >= x && point.x < maxX && point.y >= y && point.y < maxY
  }

  /// The cells that are in both rectangles.
  public func intersection(_ other: Rect) -> Rect {
    let left = max(x, other.x)
    let top = max(y, other.y)
    return Rect(
      x: left, y: top, width: min(maxX, other.maxX) - left, height: min(maxY, other.maxY) - top)
  }

  /// The smallest rectangle that holds the cells of both.
  func union(_ other: Rect) -> Rect {
    guard !isEmpty, !other.isEmpty else { return other.isEmpty ? self : other }
    let left = min(x, other.x)
    let top = min(y, other.y)
    return Rect(
      x: left, y: top, width: max(maxX, other.maxX) - left, height: max(maxY, other.maxY) - top)
  }

  /// What is left inside `insets`.
  public func inset(by insets: Insets) -> Rect {
    Rect(
      x: x + insets.leading, y: y + insets.top,
      width: width - insets.horizontal, height: height - insets.vertical)
  }

  /// The same rectangle, moved.
  public func offset(x columns: Int = 0, y rows: Int = 0) -> Rect {
    Rect(origin: Point(x: x + columns, y: y + rows), size: size)
  }
}
