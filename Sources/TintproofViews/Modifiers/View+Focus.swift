extension View {
  /// Ties the focus to a value: setting `binding` to `value` moves the focus to the first control
  /// in the view, and the focus arriving or leaving sets `binding`.
  public func focused<Value: Equatable>(_ binding: Binding<Value?>, equals value: Value)
    -> some View
  {
    adding(
      .observer { content, context in
        let first = content.focusable.first
        let status = context.state(FocusStatus())
        guard !context.environment.isHidden else { return }
        let before = status.value
        let now = FocusStatus(
          isRequested: binding.wrappedValue == value && first != nil, isFocused: content.hasFocus)
        status.value = now
        if now.isRequested && !now.isFocused && !before.isRequested, let first {
          context.afterDrawing { context.host.moveFocus(to: first) }
        } else if now.isRequested && !now.isFocused && before.isFocused {
          context.afterDrawing { if binding.wrappedValue == value { binding.wrappedValue = nil } }
        } else if now.isFocused && !now.isRequested && !before.isFocused {
          context.afterDrawing { binding.wrappedValue = value }
        }
      })
  }

  /// Ties the focus to a flag, which is true while the focus is inside the view.
  public func focused(_ isFocused: Binding<Bool>) -> some View {
    focused(
      Binding<Bool?>(
        get: { isFocused.wrappedValue }, set: { isFocused.wrappedValue = $0 ?? false }),
      equals: true)
  }

  /// Calls `action` when the focus enters the view or leaves it. A popup or dialog that the view
  /// has opened counts as inside it.
  public func onFocusChange(_ action: @escaping @MainActor (_ isInside: Bool) -> Void) -> some View
  {
    adding(
      .observer { content, context in
        let wasInside = context.state(false)
        guard !context.environment.isHidden else { return }
        let hasPopup = content.hasPopup
        let controls = content.focusable
        @MainActor func hasChanged() -> Bool {
          wasInside.value != (hasPopup || controls.contains { $0 == context.host.focusedID })
        }
        guard hasChanged() else { return }
        // Check again later, because the focus returns from a popup only after the drawing.
        context.afterDrawing {
          guard hasChanged() else { return }
          wasInside.value.toggle()
          action(wasInside.value)
        }
      })
  }

  /// Draws the controls inside as if they had the focus, and keeps all input from them. This is for
  /// showing that state in a catalog or a snapshot.
  public func focusPreview() -> some View {
    transformEnvironment { $0.previewsFocus = true }
  }

  /// Draws the view as usual, but gives it no focus and no input.
  public func inert(_ isInert: Bool = true) -> some View {
    transformEnvironment { $0.isInert = $0.isInert || isInert }
  }
}

/// What a `focused` modifier saw in the last pass. Comparing it with this pass shows whether the
/// app changed the binding or the user moved the focus.
private struct FocusStatus {
  var isRequested: Bool = false
  var isFocused: Bool = false
}
