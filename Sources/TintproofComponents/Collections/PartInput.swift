import TintproofViews

extension Canvas {
  /// Runs `action` on a click on this part of a control.
  func onPress(_ action: @escaping @MainActor () -> Void) {
    listen { $0.ifClick(action) }
  }
}

extension [KeyBinding] {
  /// The bindings under one label, as with `←/→ columns`.
  func listed(as label: String, isHint: Bool = true) -> [KeyBinding] {
    [KeyBinding(flatMap(\.keys), label, isHint: isHint)] + self
  }
}
