extension View {
  /// Ties the focus to a value: setting `binding` to `value` moves the focus to the first control
  /// in the view, and the focus arriving or leaving sets `binding`.
  public func focused<Value: Equatable>(_ binding: Binding<Value?>, equals value: Value)
    -> some View
  {
    observingControls { controls, _, context in
      let link = context.state(FocusLink())
      let (before, now) = (
        link.value,
        FocusLink(
          isWanted: binding.wrappedValue == value && !controls.isEmpty,
          isHeld: controls.contains { $0.id == context.screen.focus.current })
      )
      link.value = now
      if now.isWanted && !now.isHeld && !before.isWanted {
        guard let first = controls.first else { return }
        context.afterDrawing { context.screen.moveFocus(to: first.id) }
      } else if now.isWanted && !now.isHeld && before.isHeld {
        context.afterDrawing { if binding.wrappedValue == value { binding.wrappedValue = nil } }
      } else if now.isHeld && !now.isWanted && !before.isHeld {
        context.afterDrawing { binding.wrappedValue = value }
      }
    }
  }

  /// Ties the focus to a flag. See ``focused(_:equals:)``.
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
    observingControls { controls, hasPopup, context in
      let wasInside = context.state(false)
      @MainActor func hasChanged() -> Bool {
        wasInside.value != (hasPopup || controls.contains { $0.id == context.screen.focus.current })
      }
      guard hasChanged() else { return }
      // The focus only comes back from a popup once the drawing is done.
      context.afterDrawing {
        guard hasChanged() else { return }
        wasInside.value.toggle()
        action(wasInside.value)
      }
    }
  }

  /// Draws the controls inside as if they had the focus, and keeps all input from them. This is for
  /// showing that state in a catalog or a snapshot.
  public func focusPreview() -> some View {
    transformEnvironment { $0.previewsFocus = true }
  }

  /// Makes the view a picture: it looks as usual, and takes neither focus nor input.
  public func inert(_ isInert: Bool = true) -> some View {
    drawing { canvas, content, _ in
      var canvas = canvas
      canvas.isInert = canvas.isInert || isInert
      content.draw(on: canvas)
    }
  }

  private func observingControls(
    _ observe:
      @escaping @MainActor (_ focusable: [Responder], _ hasPopup: Bool, ViewContext) -> Void
  ) -> some View {
    drawing { canvas, content, context in
      let (first, traps) = (canvas.pass.responders.all.count, canvas.pass.trapCount)
      content.draw(on: canvas)
      observe(
        canvas.pass.responders.all[first...].filter(\.isFocusable), canvas.pass.trapCount > traps,
        context)
    }
  }
}

/// What a `focused` modifier saw in the last drawing, which tells who moved: the app or its user.
private struct FocusLink {
  var isWanted: Bool = false
  var isHeld: Bool = false
}
