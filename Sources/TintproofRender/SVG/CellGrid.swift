import TintproofViews

/// The measures of a picture, in pixels.
enum CellGrid {
  static let width: Int = 10
  static let height: Int = 20
  static let margin: Int = 12
  /// Most monospaced fonts advance by 0.602 em, which at this size is one cell.
  static let fontSize: Double = 16.61
  static let baseline: Int = 15

  static let underline: Rect = Rect(x: 0, y: 17, width: width, height: 1)
  static let strikethrough: Rect = Rect(x: 0, y: 10, width: width, height: 1)
  static let cursor: Rect = Rect(x: 0, y: 1, width: 2, height: height - 2)

  /// The top left corner of a cell.
  static func origin(column: Int, row: Int) -> Point {
    Point(x: margin + column * width, y: margin + row * height)
  }
}
