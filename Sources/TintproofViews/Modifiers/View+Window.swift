import Tintproof

extension View {
  /// Sets the title of the terminal's window or tab while the view is shown.
  ///
  /// If several views set one, the last to be drawn wins, so a screen overrides the app around it.
  /// The earlier title returns when none does, and however the app ends.
  ///
  /// ```swift
  /// Text("3 unread").windowTitle("Inbox (3)")
  /// ```
  public func windowTitle(_ title: String) -> some View {
    adding(
      .effect { context in
        if !context.environment.isHidden { context.host.window.setTitle(title) }
      })
  }

  /// Calls `action` when the terminal's window loses the keyboard focus, or gets it back.
  ///
  /// The window is taken to have the focus at first. The terminal is asked to report changes only
  /// while such a view exists, and one that cannot report them never calls `action`.
  ///
  /// ```swift
  /// Text("main").onWindowFocusChange { isFocused in if isFocused { print("reloading") } }
  /// ```
  public func onWindowFocusChange(_ action: @escaping @MainActor (_ isFocused: Bool) -> Void)
    -> some View
  {
    adding(
      .effect { context in
        context.host.window.reportsFocus = true
        let isFocused = context.host.display.isWindowFocused
        let last: Stored<Bool> = context.state(true)
        guard isFocused != last.value else { return }
        last.value = isFocused
        context.afterDrawing { action(isFocused) }
      })
  }
}

/// What the views of a frame want from the terminal's window.
package struct WindowSettings: Hashable, Sendable {
  /// In Unicode scalars. A title bar shows fewer, and terminals drop a very long sequence.
  private static let titleLimit: Int = 255

  /// It has no control characters, so it can be sent as it is.
  package private(set) var title: String?
  package fileprivate(set) var reportsFocus: Bool = false

  package init() {}

  fileprivate mutating func setTitle(_ text: String) {
    title = String(text.unicodeScalars.prefix(Self.titleLimit)).withVisibleControls
  }
}
