/// A part of the screen that handles events, or that tests and assistive tools can find.
@MainActor
struct Responder {
  let id: ViewID
  let parent: Int?
  let layer: ViewID
  /// The whole view, in screen coordinates.
  var frame: Rect
  /// The part of it that is not clipped.
  var visibleFrame: Rect
  let isMirrored: Bool
  var control: Control?
  var isFocusable: Bool = false
  var gap: FocusGap?
  var keys: [KeyBinding] = []
  var onEvent: (@MainActor (Event) -> Bool)?

  /// Returns whether it handled `event`.
  func handle(_ event: Event) -> Bool {
    if case .key(let key) = event,
      let action = keys.first(where: { $0.action != nil && $0.keys.contains(key) })?.action
    {
      action()
      return true
    }
    guard case .mouse(var mouse) = event else { return onEvent?(event) ?? false }
    let column = isMirrored ? frame.maxX - 1 - mouse.position.x : mouse.position.x - frame.x
    mouse.position = Point(x: column, y: mouse.position.y - frame.y)
    return onEvent?(.mouse(mouse)) ?? false
  }
}

/// Views that lazy content has not drawn, which may hold controls.
struct FocusGap {
  /// Finds the first control going forwards (1) or backwards (-1), within a number of lines. It is
  /// set only while ``ViewHost/isSearchingForFocus`` is.
  var search: (@MainActor (_ step: Int, _ lines: Int) -> ViewID?)?
}

/// The responders of one frame in drawing order, which is also the Tab order.
@MainActor
struct ResponderTree {
  var all: [Responder] = []
  /// The screen itself, then each layer that traps the focus. Only the last takes input.
  var layers: [ViewID] = [ViewID()]

  var activeLayer: ViewID { layers[layers.count - 1] }

  func focusOrder() -> [ViewID] {
    all.filter { $0.isFocusable && $0.layer == activeLayer }.map(\.id)
  }

  /// The controls and gaps that come after the focus (1) or before it (-1), nearest first.
  func stops(from focus: ViewID?, step: Int, wraps: Bool, within range: Range<Int>?) -> [Responder]
  {
    // A control that is drawn twice is one stop. Otherwise Tab would never get past it.
    var seen: Set<ViewID> = []
    var order = all[range?.clamped(to: all.indices) ?? all.indices].filter {
      $0.layer == activeLayer && ($0.gap != nil || $0.isFocusable && seen.insert($0.id).inserted)
    }
    if step < 0 { order.reverse() }
    guard let position = order.firstIndex(where: { $0.isFocusable && $0.id == focus }) else {
      return []
    }
    return Array(order[(position + 1)...] + (wraps ? order[...position] : []))
  }

  /// The responders under `point`, innermost first. One that only has keys lets the mouse through.
  func chain(at point: Point) -> [Responder] {
    let hit = all.lastIndex {
      $0.layer == activeLayer && $0.visibleFrame.contains(point)
        && ($0.onEvent != nil || $0.control != nil)
    }
    return ancestry(of: hit).map { all[$0] }
  }

  /// The responders that get a key, in order: the focused control, its ancestors, and then the
  /// views that contain no focusable control.
  func listeners(focus: ViewID?) -> [Responder] {
    var hasFocusable: [Bool] = Array(repeating: false, count: all.count)
    for index in all.indices.reversed() where hasFocusable[index] || all[index].isFocusable {
      hasFocusable[index] = true
      if let parent = all[index].parent { hasFocusable[parent] = true }
    }
    let others = all.indices.reversed().filter {
      !hasFocusable[$0] && all[$0].layer == activeLayer
    }
    return (ancestry(of: index(ofFocus: focus)) + others).map { all[$0] }
  }

  /// The bindings that a key would reach, without those that an earlier one or a text field hides.
  func activeKeys(focus: ViewID?) -> [KeyBinding] {
    let isTyping = index(ofFocus: focus).flatMap { all[$0].control?.role.takesText } ?? false
    var taken: Set<Key> = []
    return listeners(focus: focus).flatMap(\.keys).compactMap { binding in
      var binding = binding
      // A binding with no action is only a hint for a key that an inner view handles.
      let hidden = binding.action == nil ? [] : taken
      binding.keys.removeAll { hidden.contains($0) || (isTyping && $0.character != nil) }
      taken.formUnion(binding.keys)
      return binding.keys.isEmpty ? nil : binding
    }
  }

  /// The nearest control that shares a row with the focus, to its right (1) or left (-1).
  func neighbor(of focus: ViewID?, direction: Int, within range: Range<Int>?) -> ViewID? {
    guard let origin = index(ofFocus: focus).map({ all[$0] }) else { return nil }
    func distance(_ other: Responder) -> Int { (other.frame.x - origin.frame.x) * direction }
    return all[range?.clamped(to: all.indices) ?? all.indices].filter {
      $0.isFocusable && $0.layer == activeLayer && distance($0) > 0
        && $0.frame.y < origin.frame.maxY && origin.frame.y < $0.frame.maxY
    }.min { distance($0) < distance($1) }?.id
  }

  func controls(focus: ViewID?) -> [DrawnControl] {
    all.compactMap { responder in
      responder.control.map {
        DrawnControl(
          identifier: $0.identifier ?? $0.label, role: $0.role, label: $0.label, value: $0.value,
          frame: responder.visibleFrame, isEnabled: $0.isEnabled && responder.layer == activeLayer,
          isFocused: responder.isFocusable && responder.id == focus)
      }
    }
  }

  private func index(ofFocus focus: ViewID?) -> Int? {
    all.firstIndex { $0.isFocusable && $0.id == focus }
  }

  private func ancestry(of index: Int?) -> [Int] {
    index.map { Array(sequence(first: $0) { all[$0].parent }) } ?? []
  }
}
