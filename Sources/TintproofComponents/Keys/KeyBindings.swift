import TintproofViews

extension [KeyBinding] {
  /// The bindings under one label, as with `←/→ columns`.
  func listed(as label: String, isHint: Bool = true) -> [KeyBinding] {
    [KeyBinding(flatMap(\.keys), label, isHint: isHint)] + self
  }

  /// The bindings without the keys that the terminal cannot send. One that loses them all is dropped.
  @MainActor
  func receivable(in environment: EnvironmentValues) -> [KeyBinding] {
    compactMap { binding in
      var shown = binding
      shown.keys.removeAll { !environment.canReceive($0) }
      return shown.keys.isEmpty && !binding.keys.isEmpty ? nil : shown
    }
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
