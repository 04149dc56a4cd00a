import Tintproof

/// A finished screen: a grid of glyphs and their styles.
public struct Frame: Sendable {
  /// The largest frame. A larger window is drawn up to this size.
  public static let sizeLimit: Size = Size(width: 1000, height: 500)

  /// The number of columns and rows.
  public let size: Size
  /// The depth that the styles were chosen for.
  public let depth: ColorDepth
  /// The side of the theme that was drawn.
  public let appearance: Appearance
  /// Where the terminal's own cursor belongs: on the control that has the focus.
  public package(set) var cursor: Cursor?

  /// Row after row. Indexes into the two tables below mean nothing in any other frame.
  package var cells: [Cell]
  package var styles: [CellStyle] = [CellStyle()]
  package var clusters: [Character] = []

  /// The place of the terminal's cursor.
  public struct Cursor: Hashable, Sendable {
    /// The cell that it is on.
    public var position: Point
    /// Whether it shows. Screen readers follow a hidden cursor too.
    public var isVisible: Bool

    package init(position: Point, isVisible: Bool) {
      self.position = position
      self.isVisible = isVisible
    }
  }

  /// Creates a frame of spaces in style 0, which starts as the terminal's own colours.
  package init(size: Size, depth: ColorDepth = .truecolor, appearance: Appearance = .light) {
    self.size = size.clamped(to: Self.sizeLimit)
    self.depth = depth
    self.appearance = appearance
    cells = Array(
      repeating: Cell(glyph: .space, style: 0), count: self.size.width * self.size.height)
  }

  /// The character at `point`, or `nil` outside the frame and in the right half of a wide one.
  public func character(at point: Point) -> Character? {
    cell(at: point).flatMap { character(of: $0.glyph) }
  }

  /// The style at `point`, or `nil` outside the frame.
  public func style(at point: Point) -> CellStyle? {
    cell(at: point).map { styles[Int($0.style)] }
  }

  /// The text of each row, padded to the full width.
  public var lines: [String] {
    (0..<size.height).map { String(row($0).compactMap { character(of: $0.glyph) }) }
  }

  package func row(_ y: Int) -> ArraySlice<Cell> {
    cells[y * size.width..<(y + 1) * size.width]
  }

  package func character(of glyph: Glyph) -> Character? {
    if let index = glyph.clusterIndex { return clusters[index] }
    return glyph == .continuation ? nil : glyph.scalar.map(Character.init)
  }

  private func cell(at point: Point) -> Cell? {
    Rect(size: size).contains(point) ? cells[point.y * size.width + point.x] : nil
  }
}
