import TintproofViews

extension [KeyBinding] {
  /// The bindings under one label, as with `←/→ columns`.
  func listed(as label: String, isHint: Bool = true) -> [KeyBinding] {
    [KeyBinding(flatMap(\.keys), label, isHint: isHint)] + self
  }
}

extension KeyBinding {
  /// The keys as one word: `t/T`, `↑/↓`.
  var keyNames: String { keys.map(\.description).joined(separator: "/") }
}
