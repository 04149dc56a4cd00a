/// Which control has the focus, and where it returns to when a dialog closes.
@MainActor
struct Focus {
  var current: ViewID?
  /// Whether scroll views should scroll to the focused control in this frame.
  var wantsReveal: Bool = false

  /// The last focus in each layer that is still open, with its place in the Tab order.
  private var history: [ViewID: (control: ViewID, position: Int)] = [:]

  mutating func move(to id: ViewID) {
    current = id
    wantsReveal = true
  }

  /// Makes the focused control the one to return to, without waiting for the next frame.
  mutating func record(in responders: ResponderTree) {
    guard let current, let position = responders.focusOrder().firstIndex(of: current) else {
      return
    }
    history[responders.activeLayer] = (current, position)
  }

  /// Goes back to an earlier focus. Layers that have opened since then keep their own.
  mutating func restore(_ saved: Focus) {
    history.merge(saved.history) { _, earlier in earlier }
    if let id = saved.current { move(to: id) }
  }

  /// Moves the focus if its control is gone or covered, and returns whether it moved.
  mutating func update(for responders: ResponderTree) -> Bool {
    if history.count > 1 { history = history.filter { responders.layers.contains($0.key) } }
    let order = responders.focusOrder()
    let before = current
    guard !order.isEmpty else {
      current = nil
      return before != nil
    }
    let last = history[responders.activeLayer]
    let position =
      order.firstIndex { $0 == before } ?? order.firstIndex { $0 == last?.control }
      ?? min(last?.position ?? 0, order.count - 1)
    current = order[position]
    history[responders.activeLayer] = (order[position], position)
    return current != before
  }
}
