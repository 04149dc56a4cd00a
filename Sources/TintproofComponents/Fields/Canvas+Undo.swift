import TintproofViews

extension Canvas {
  /// Binds undo and redo for the focused field. `edit` applies a change to the field's buffer.
  ///
  /// The keys are not on the field's control, so the views around it get them first, and an app that
  /// binds one of them keeps it.
  func listenForUndo(
    of buffer: TextBuffer, in context: ViewContext,
    edit: @escaping @MainActor (_ change: (inout TextBuffer) -> Void) -> Void
  ) {
    guard context.isFocused, buffer.canUndo || buffer.canRedo else { return }
    func binding(_ keys: [Key], _ change: @escaping (inout TextBuffer) -> Void) -> KeyBinding {
      KeyBinding(keys) {
        edit(change)
        context.revealFocus()
      }
    }
    listen(keys: [binding(Key.undo) { $0.undo() }, binding(Key.redo) { $0.redo() }])
  }
}

extension Key {
  /// readline's Ctrl-_. Most terminals send the same byte for Ctrl-/. The rest are how terminals that
  /// report every modifier send those two.
  fileprivate static let undo: [Key] = [
    .control("_"), .control("/"), .shift(.control("_")), .shift(.control("-")),
  ]

  /// The same keys with Alt in place of Ctrl.
  fileprivate static let redo: [Key] = [.alt("_"), .alt("/")]
}
