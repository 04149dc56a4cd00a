/// A direction of layout.
public enum Axis: Sendable {
  /// Along a row.
  case horizontal
  /// Down a column.
  case vertical

  var cross: Axis { self == .horizontal ? .vertical : .horizontal }
}
