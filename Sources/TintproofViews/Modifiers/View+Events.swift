extension View {
  /// Runs `action` when a key is pressed while the focus is inside the view, and no control there
  /// uses the key. A view with no control in it receives the key wherever the focus is.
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
    adding(.listener(keys: bindings))
  }

  /// Passes `handler` each event that no view inside handles. It returns whether it handled it.
  public func onEvent(_ handler: @escaping @MainActor (Event) -> Bool) -> some View {
    adding(.listener(onEvent: handler))
  }

  /// Runs `action` when the view is clicked. Give the same action a key too.
  public func onClick(_ action: @escaping @MainActor () -> Void) -> some View {
    onEvent(Event.handler(forClick: action))
  }
}
