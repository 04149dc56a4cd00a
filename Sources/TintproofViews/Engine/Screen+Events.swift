extension Screen {
  @discardableResult
  package func handle(_ event: Event) -> Bool {
    // Events that arrive together must each meet the screen that the one before left.
    if changes.hasChanges { _ = frame() }
    let isUsed = changes.withoutNotifying {
      if case .mouse(let mouse) = event { deliver(mouse) } else { deliverToFocus(event) }
    }
    if isUsed {
      changes.markQuietly()
    } else if changes.hasChanges {
      onInvalidate()
    }
    return isUsed
  }

  /// Moves the focus one control on or back, among the responders at `range` if one is given.
  func stepFocus(by step: Int, wraps: Bool, within range: Range<Int>? = nil) -> Bool {
    let order = responders.focusOrder(within: range)
    guard let position = order.firstIndex(where: { $0 == focus.current }) else { return false }
    let next = wraps ? (position + step + order.count) % order.count : position + step
    guard order.indices.contains(next) else { return false }
    moveFocus(to: order[next])
    return true
  }

  private func deliverToFocus(_ event: Event) -> Bool {
    let focused = focus.current
    for responder in responders.listeners(focus: focused) where responder.takes(event) {
      if responder.id == focused && responder.control != nil { focus.wantsReveal = true }
      return true
    }
    switch event {
    case .key(.tab): return stepFocus(by: 1, wraps: true)
    case .key(.shift(.tab)): return stepFocus(by: -1, wraps: true)
    case .key(.down): return stepFocus(by: 1, wraps: false)
    case .key(.up): return stepFocus(by: -1, wraps: false)
    case .key(.right): return stepFocusAlongRow(by: 1)
    case .key(.left): return stepFocusAlongRow(by: -1)
    default: return false
    }
  }

  private func stepFocusAlongRow(by step: Int) -> Bool {
    guard let id = responders.neighbor(of: focus.current, side: step) else { return false }
    moveFocus(to: id)
    return true
  }

  private func deliver(_ mouse: Mouse) -> Bool {
    if mouse.action == .drag || mouse.action == .release {
      defer { if mouse.action == .release { mouseOwner = nil } }
      return mouseOwner?.takes(.mouse(mouse)) ?? false
    }
    let chain = responders.chain(at: mouse.position)
    let target = mouse.action == .press ? chain.first(where: \.isFocusable) : nil
    // What was clicked is in sight, and scrolling would move it from under the pointer.
    if let target { focus.current = target.id }
    let taker = chain.first { $0.takes(.mouse(mouse)) }
    if mouse.action == .press { mouseOwner = taker }
    return taker != nil || target != nil
  }
}
