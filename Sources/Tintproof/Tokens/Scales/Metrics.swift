/// Distances inside components, in columns. A value outside its range is clamped.
///
/// Use these to make components tighter or roomier. For the room between views, use the spacing
/// scale, which also changes with the density.
///
/// ```swift
/// var theme = Theme.standard
/// theme.metrics.columnGap = 4
/// ```
public struct Metrics: Sendable, Hashable {
  /// Between an icon and its label. From 0 to 4.
  public var iconGap: Int = 1 { didSet { iconGap = iconGap.clamped(to: Self.iconGapRange) } }
  /// On each side of the label of a badge or chip. From 0 to 4.
  public var labelPadding: Int = 0 {
    didSet { labelPadding = labelPadding.clamped(to: Self.labelPaddingRange) }
  }
  /// Between the edge of a field and its value. From 1 to 4.
  public var fieldPadding: Int = 1 {
    didSet { fieldPadding = fieldPadding.clamped(to: Self.fieldPaddingRange) }
  }
  /// Inside the sides of a banner, toast or popover. From 0 to 4.
  public var panelPadding: Int = 1 {
    didSet { panelPadding = panelPadding.clamped(to: Self.panelPaddingRange) }
  }
  /// Before the content of a row, where the selection's mark goes. From 1 to 6.
  public var rowGutter: Int = 2 {
    didSet { rowGutter = rowGutter.clamped(to: Self.rowGutterRange) }
  }
  /// Between the columns of a table, menu, log or legend. From 1 to 8.
  public var columnGap: Int = 2 {
    didSet { columnGap = columnGap.clamped(to: Self.columnGapRange) }
  }
  /// Each level of a tree, and other nested content. From 2 to 8.
  public var indent: Int = 2 { didSet { indent = indent.clamped(to: Self.indentRange) } }
  /// Between key hints. From 1 to 8.
  public var hintGap: Int = 3 { didSet { hintGap = hintGap.clamped(to: Self.hintGapRange) } }

  static let iconGapRange: ClosedRange<Int> = 0...4
  static let labelPaddingRange: ClosedRange<Int> = 0...4
  static let fieldPaddingRange: ClosedRange<Int> = 1...4
  static let panelPaddingRange: ClosedRange<Int> = 0...4
  static let rowGutterRange: ClosedRange<Int> = 1...6
  static let columnGapRange: ClosedRange<Int> = 1...8
  static let indentRange: ClosedRange<Int> = 2...8
  static let hintGapRange: ClosedRange<Int> = 1...8
}
