import TintproofViews

extension Canvas {
  /// Adds a control that runs `action` on any of `keys` or on a click, and returns the canvas for
  /// the views inside it.
  @discardableResult
  func addPressable(
    _ control: Control, hint: String, keys: [Key], action: @escaping @MainActor () -> Void
  ) -> Canvas {
    let bindings = [KeyBinding([keys[0]], hint, action: action), KeyBinding(keys, action: action)]
    return addControl(control, keys: bindings).onClick(action)
  }
}
