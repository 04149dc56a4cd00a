import TintproofViews

extension Canvas {
  /// Adds a control that does one thing, on Space, Enter or a click.
  func addPressable(
    _ control: Control, hint: String, keys: [Key], action: @escaping @MainActor () -> Void
  ) {
    let bindings = [KeyBinding([keys[0]], hint, action: action), KeyBinding(keys, action: action)]
    addControl(control, keys: bindings).onClick(action)
  }
}
