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
