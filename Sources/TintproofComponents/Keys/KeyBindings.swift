import TintproofViews

extension [KeyBinding] {
  /// The bindings under one label, as with `←/→ columns`.
  func listed(as label: String, isHint: Bool = true) -> [KeyBinding] {
    [KeyBinding(flatMap(\.keys), label, isHint: isHint)] + self
  }
}

extension KeyBinding {
  /// The key names joined with slashes: `t/T`, `↑/↓`.
  var keyNames: String { keys.map(\.description).joined(separator: "/") }
}

extension EnvironmentValues {
  /// The arrow keys that point to the start and to the end of a line.
  var lineArrows: (back: Key, forward: Key) {
    layoutDirection == .rightToLeft ? (.right, .left) : (.left, .right)
  }
}
