/// Which control has the focus, and where it returns to when a dialog closes.
@MainActor
struct Focus {
  var current: ViewID?
  /// Whether scroll views should scroll to the focused control in this frame.
  var wantsReveal: Bool = false

  /// The last focus in each layer that is still open, with its place in the Tab order.
  private var history: [ViewID: (control: ViewID, position: Int)] = [:]
  /// The controls that were named as a default in the last pass.
  private var knownDefaults: [ViewID] = []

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
    let newDefaults = takeNewDefaults(from: responders)
    guard !order.isEmpty else {
      current = nil
      return before != nil
    }
    let last = history[responders.activeLayer]
    let kept = order.firstIndex { $0 == before } ?? order.firstIndex { $0 == last?.control }
    let start = kept == nil ? newDefaults.control(among: order).flatMap(order.firstIndex) : nil
    if start != nil { wantsReveal = true }
    let position = kept ?? start ?? min(last?.position ?? 0, order.count - 1)
    current = order[position]
    history[responders.activeLayer] = (order[position], position)
    return current != before
  }

  /// A default counts only as it appears. Later, a control that goes gives way to its neighbour.
  private mutating func takeNewDefaults(from responders: ResponderTree) -> [DefaultFocus] {
    defer { knownDefaults = responders.defaults.compactMap(\.control) }
    return responders.defaults.filter { $0.control.map(knownDefaults.contains) == false }
  }
}
