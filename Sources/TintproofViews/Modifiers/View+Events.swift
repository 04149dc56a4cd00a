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

  /// Runs `action` when a key is pressed while the focus is inside the view, before any control
  /// there can use the key. A view with no control in it takes the key wherever the focus is.
  ///
  /// While `isActive` is false, the key goes its usual way and the `label` is left out of the hints.
  /// If several views intercept one key, the outermost gets it.
  ///
  /// ```swift
  /// @State var message = ""
  /// TextArea("Message", text: $message)
  ///   .interceptKey(.enter, label: "send", when: !message.isEmpty) { message = "" }
  /// ```
  public func interceptKey(
    _ keys: Key..., label: String? = nil, isHint: Bool = true, when isActive: Bool = true,
    action: @escaping @MainActor () -> Void
  ) -> some View {
    let binding = KeyBinding(keys, label, isHint: isHint, action: action)
    return adding(.interest(.keysFirst, keys: isActive ? [binding] : []))
  }

  /// Passes `handler` each event that no view inside handles. It returns whether it handled it.
  public func onEvent(_ handler: @escaping @MainActor (Event) -> Bool) -> some View {
    adding(.listener(onEvent: handler))
  }

  /// Runs `action` when the view is clicked. Give the same action a key too.
  public func onClick(_ action: @escaping @MainActor () -> Void) -> some View {
    onEvent(Event.handler(forClick: action))
  }

  /// Runs `action` when the view is clicked twice on one cell in half a second. Each of the two
  /// clicks is also delivered as usual.
  ///
  /// ```swift
  /// Text("report.pdf").onDoubleClick { print("opening") }
  /// ```
  public func onDoubleClick(_ action: @escaping @MainActor () -> Void) -> some View {
    onMouse(.doubleClick) { _ in
      action()
      return true
    }
  }

  /// Runs `action` when the view is clicked with the right button. To open a menu, use
  /// `contextMenu`, which also works from the keyboard.
  public func onRightClick(_ action: @escaping @MainActor () -> Void) -> some View {
    onMouse(.rightClick) { _ in
      action()
      return true
    }
  }

  /// Calls `action` when the pointer enters the view or leaves it. It also leaves when the view
  /// moves away, disappears or is covered by a dialog.
  ///
  /// The terminal reports the pointer's movement only while such a view is visible.
  ///
  /// ```swift
  /// @State var isHovered = false
  /// Text("Release notes").bold(isHovered).onHover { isHovered = $0 }
  /// ```
  public func onHover(perform action: @escaping @MainActor (_ isInside: Bool) -> Void) -> some View
  {
    adding(.interest(.hover(action)))
  }

  /// Calls `handler` for each of the mouse `actions` that no view inside handles. Return `true`
  /// from it if it handled the event. For ``Mouse/Action/move``, return `true` only if the screen
  /// must be drawn again.
  ///
  /// ```swift
  /// @State var column = 0
  /// Text("Column \(column)").onMouse(.press, .drag) { mouse in
  ///   column = mouse.position.x
  ///   return true
  /// }
  /// ```
  public func onMouse(
    _ actions: Mouse.Action..., perform handler: @escaping @MainActor (Mouse) -> Bool
  ) -> some View {
    adding(.interest(.mouse(actions, handler)))
  }
}
