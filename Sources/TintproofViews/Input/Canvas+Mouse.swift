extension Canvas {
  /// Calls `handler` for each of the mouse `actions` that no view inside handles. Return `true`
  /// from it if it handled the event. Draw any children on the canvas that is returned.
  @discardableResult
  public func onMouse(
    _ actions: [Mouse.Action], perform handler: @escaping @MainActor (Mouse) -> Bool
  ) -> Canvas {
    listen(for: .mouse(actions, handler))
  }

  /// Says that a control holds rows, so that a context menu is for the right one. Call it on the
  /// canvas from ``addControl(_:keys:onEvent:)``, and draw the rows on the canvas that is returned.
  ///
  /// - Parameters:
  ///   - selected: The row that a context menu is for when a key opens it.
  ///   - select: Selects the row at a point. It runs just before a view handles a right click.
  public func addRows(selected: Rect?, select: @escaping @MainActor (Point) -> Void) -> Canvas {
    let visible = selected.map { onScreen($0).intersection(clip) }
    return listen(for: .rows(selected: visible?.isEmpty == false ? visible : nil, select: select))
  }

  /// Calls `open` when the user asks for a context menu: with a right click, with `key`, or with
  /// Shift-F10. The `contextMenu` modifier is built on this.
  ///
  /// - Parameters:
  ///   - key: The key that the hints show.
  ///   - label: The hint's word.
  ///   - open: Gets the place to show the menu beside, on this canvas: the cell under the pointer,
  ///     the selected row or the focused control.
  /// - Returns: The canvas to draw any children on.
  @discardableResult
  public func onContextMenu(
    key: Key, label: String, open: @escaping @MainActor (_ anchor: Rect) -> Void
  ) -> Canvas {
    let openAtFocus: @MainActor () -> Void = {
      let focus = pass.host.focusArea?.intersection(clip) ?? clip
      open(fromScreen(focus.isEmpty ? clip : focus))
    }
    let keys = [
      KeyBinding([key], label, action: openAtFocus),
      KeyBinding([.shift(.function(10))], label, isHint: false, action: openAtFocus),
    ]
    return listen(
      for: .contextMenu { open(Rect(origin: $0, size: Size(width: 1, height: 1))) }, keys: keys)
  }

  func listen(for interest: Responder.Interest, keys: [KeyBinding] = []) -> Canvas {
    let inner = listen(keys: keys)
    if isEnabled && !isInert {
      pass.responders.all[pass.responders.all.count - 1].interest = interest
    }
    return inner
  }
}
