import TintproofViews

extension EnvironmentValues {
  /// The arrow keys that point to the start and to the end of a line.
  var lineArrows: (back: Key, onward: Key) {
    layoutDirection == .rightToLeft ? (.right, .left) : (.left, .right)
  }
}
