extension View {
  /// Runs `action` when a key is pressed while the focus is inside the view, and no control there
  /// uses the key. A view with no control in it hears the key wherever the focus is.
  ///
  /// With a `label`, the binding shows in `KeyHints` and in the help.
  public func onKey(
    _ keys: Key..., label: String? = nil, isHint: Bool = true,
    action: @escaping @MainActor () -> Void
  ) -> some View {
    keyBindings([KeyBinding(keys, label, isHint: isHint, action: action)])
  }

  /// Adds several key bindings at once. See ``onKey(_:label:isHint:action:)``.
  public func keyBindings(_ bindings: [KeyBinding]) -> some View {
    drawing { canvas, content, _ in content.draw(on: canvas.listen(keys: bindings)) }
  }

  /// Offers `handler` each event that the views inside leave. It returns whether it used the event.
  public func onEvent(_ handler: @escaping @MainActor (Event) -> Bool) -> some View {
    drawing { canvas, content, _ in content.draw(on: canvas.listen(onEvent: handler)) }
  }

  /// Runs `action` when the view is clicked. Give the same action a key too.
  public func onClick(_ action: @escaping @MainActor () -> Void) -> some View {
    drawing { canvas, content, _ in content.draw(on: canvas.onClick(action)) }
  }
}
