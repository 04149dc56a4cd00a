import Tintproof

/// What a ``CanvasView`` can reach: its environment, children, state, focus and the clock.
@MainActor
public struct ViewContext {
  let node: Node

  var host: ViewHost { node.scope.host }
  var id: ViewID { node.scope.id }

  /// The values inherited from the views above.
  public var environment: EnvironmentValues { node.scope.environment }

  /// The current theme.
  public var theme: Theme { node.scope.environment.theme }
}

// MARK: Children

extension ViewContext {
  /// The view's one child. It is built once a frame, however often this is called. Several views
  /// are stacked.
  public func subview(_ content: @autoclosure () -> some View) -> Subview {
    node.child(slot: 0, content)
  }

  /// One of several children. Each needs an `id` of its own, which its state follows.
  public func subview(_ content: @autoclosure () -> some View, id: some Hashable) -> Subview {
    node.child(slot: id.hashValue, content)
  }

  /// Each view in `content`, for a container that places them one by one.
  public func subviews(_ content: @autoclosure () -> some View) -> [Subview] {
    node.children(arranged: .custom, content)
  }
}

// MARK: State and time

extension ViewContext {
  /// A value that lasts for as long as the view stays on the screen. Every call with the same
  /// type returns the same value; use ``state(_:id:)`` to keep several.
  public func state<Value>(_ initial: @autoclosure () -> Value) -> Stored<Value> {
    node.scope.state(initial)
  }

  /// One of several values of the same type, each with an `id` of its own.
  ///
  /// ```swift
  /// @MainActor func offsets(in context: ViewContext) -> (Stored<Int>, Stored<Int>) {
  ///   (context.state(0, id: "column"), context.state(0, id: "row"))
  /// }
  /// ```
  public func state<Value>(_ initial: @autoclosure () -> Value, id: some Hashable) -> Stored<Value>
  {
    node.scope.child(ReservedPosition.namedState).child(for: id).state(initial)
  }

  /// The time since the app started. Tests set it by hand.
  public var time: Duration { host.time }

  /// Asks for another frame after `delay`.
  public func redraw(after delay: Duration) {
    host.wake(at: host.time + max(delay, .milliseconds(1)))
  }

  /// Runs `action` once everything is drawn, and draws again before anything is shown. Models must
  /// not change during drawing, so this is the place to change them.
  public func afterDrawing(_ action: @escaping @MainActor () -> Void) {
    host.afterDrawing(action)
  }

  /// Runs `action` after the first pass that does not draw this view, or when the app ends.
  func onRemoval(_ action: @escaping @MainActor () -> Void) {
    host.states.onRemoval(of: id, action)
  }
}

// MARK: Focus

extension ViewContext {
  /// Whether this view's control has the focus.
  public var isFocused: Bool {
    let focused = environment.isHidden ? environment.focusBeforeHiding : host.focusedID
    return focused == id || environment.previewsFocus
  }

  /// Moves the focus to this view's control.
  public func focus() { host.moveFocus(to: id) }

  /// Makes scroll views scroll to the focused control in the next frame.
  public func revealFocus() {
    if let current = host.focusedID { host.moveFocus(to: current) }
  }

  /// The key bindings that are active now, from the focused control outwards.
  ///
  /// A key's action should read this when it runs. If it captured the bindings instead, each frame
  /// would keep the one before it in memory.
  public var activeKeys: [KeyBinding] { host.readActiveKeys() }
}
