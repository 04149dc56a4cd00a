/// Delivers mouse events, and remembers what spans several of them: a drag, a double click and the
/// views under the pointer.
@MainActor
final class MouseRouter {
  private struct Click {
    let position: Point
    let time: Duration
    /// The view that would get a double click here.
    let target: ViewID
  }

  private typealias Hover = (id: ViewID, action: @MainActor (Bool) -> Void)

  /// The default on Windows and macOS.
  private static let doubleClickInterval: Duration = .milliseconds(500)

  /// The responder that handled the last press. It gets the drags and the release.
  private var capture: Responder?
  private var firstClick: Click?
  /// Where the pointer is, as far as the terminal has said.
  private var pointer: Point?
  /// The views that have been told that the pointer is inside them, innermost first.
  private var hovered: [Hover] = []

  /// Returns whether a view used `mouse`. `focus` is called with a control that was clicked.
  func deliver(
    _ mouse: Mouse, to responders: ResponderTree, at time: Duration, focus: (ViewID) -> Void
  ) -> Bool {
    pointer = mouse.position
    if mouse.action == .drag || mouse.action == .release {
      defer { if mouse.action == .release { capture = nil } }
      return capture?.handle(.mouse(mouse)) ?? false
    }
    let chain = responders.chain(for: mouse)
    switch mouse.action {
    case .press:
      let isHandled = press(mouse, on: chain, focus: focus)
      return countClick(mouse, in: responders, at: time) || isHandled
    case .rightClick: return rightClick(mouse, on: chain, focus: focus)
    case .move:
      let hasChanged = updateHover(in: responders)
      return chain.contains { $0.handle(.mouse(mouse)) } || hasChanged
    default: return chain.contains { $0.handle(.mouse(mouse)) }
    }
  }

  /// Tells the views that the pointer has left or entered, and returns whether there were any.
  func updateHover(in responders: ResponderTree) -> Bool {
    // With no reports of movement, the last position soon goes out of date.
    if pointer != nil && !responders.wantsPointerMotion { pointer = nil }
    let before = hovered
    hovered = pointer.map { hovers(at: $0, in: responders) } ?? []
    let left = before.filter { old in !hovered.contains { $0.id == old.id } }
    let entered = hovered.filter { new in !before.contains { $0.id == new.id } }
    for view in left { view.action(false) }
    for view in entered.reversed() { view.action(true) }
    return !left.isEmpty || !entered.isEmpty
  }

  /// Drops the handlers, which may retain the host.
  func reset() {
    capture = nil
    hovered = []
  }

  private func press(_ mouse: Mouse, on chain: [Responder], focus: (ViewID) -> Void) -> Bool {
    let control = chain.first(where: \.isFocusable)
    if let control { focus(control.id) }
    capture = chain.first { $0.handle(.mouse(mouse)) }
    return capture != nil || control != nil
  }

  /// Delivers a double click if `press` completes one, and returns whether a view used that.
  private func countClick(_ press: Mouse, in responders: ResponderTree, at time: Duration) -> Bool {
    let mouse = Mouse(.doubleClick, at: press.position, modifiers: press.modifiers)
    let chain = responders.chain(for: mouse)
    let first = firstClick.take()
    guard let target = chain.first(where: { $0.asks(for: .doubleClick) }) else { return false }
    guard let first, first.position == mouse.position, first.target == target.id,
      time - first.time <= Self.doubleClickInterval
    else {
      firstClick = Click(position: mouse.position, time: time, target: target.id)
      return false
    }
    return chain.contains { $0.handle(.mouse(mouse)) }
  }

  /// The focus and the selection follow a right click only where a view asks for it.
  private func rightClick(_ mouse: Mouse, on chain: [Responder], focus: (ViewID) -> Void) -> Bool {
    guard chain.contains(where: { $0.asks(for: .rightClick) }) else { return false }
    if let control = chain.first(where: \.isFocusable) { focus(control.id) }
    for responder in chain {
      if case .rows(_, let select) = responder.interest { select(responder.local(mouse.position)) }
    }
    _ = chain.first { $0.handle(.mouse(mouse)) }
    return true
  }

  private func hovers(at point: Point, in responders: ResponderTree) -> [Hover] {
    responders.chain(for: Mouse(.move, at: point)).compactMap { responder in
      guard case .hover(let action) = responder.interest, responder.visibleFrame.contains(point)
      else { return nil }
      return (responder.id, action)
    }
  }
}
