import TintproofViews

extension Canvas {
  /// Runs `action` on a click on this part of a control.
  func onPress(_ action: @escaping @MainActor () -> Void) {
    listen { event in
      if event.click != nil { action() }
      return event.click != nil
    }
  }
}

extension [KeyBinding] {
  /// The bindings under one label, as with `←/→ columns`.
  func listed(as label: String, isHint: Bool = true) -> [KeyBinding] {
    [KeyBinding(flatMap(\.keys), label, isHint: isHint)] + self
  }
}
