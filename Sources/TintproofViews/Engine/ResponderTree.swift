/// Views that lazy content has not drawn, which may hold controls.
struct FocusGap {
  /// Whether the arrows search it, as well as Tab.
  var takesArrows: Bool = true
  /// Finds the first control. It is set only while ``ViewHost/isSearchingForFocus`` is, and in a probe.
  var search: (@MainActor (FocusSearch) -> ViewID?)?
}

/// Where a key looks for the next control.
struct FocusSearch {
  /// Forwards (1) or backwards (-1).
  let step: Int
  /// How far it looks.
  let lines: Int
  /// Whether it also looks in the gaps that the arrows pass over.
  var entersEveryGap: Bool
}

/// The responders of one frame in drawing order, which is also the Tab order.
///
/// It is not isolated to the main actor, because Swift would then check the actor in every call of
/// the closures below.
struct ResponderTree {
  var all: [Responder] = []
  /// The screen itself, then each layer that traps the focus. Only the last takes input.
  var layers: [ViewID] = [ViewID()]
  var defaults: [DefaultFocus] = []

  var activeLayer: ViewID { layers[layers.count - 1] }

  func focusOrder() -> [ViewID] {
    all.filter { $0.isFocusable && $0.layer == activeLayer }.map(\.id)
  }

  /// The controls at `indexes` that can take the focus, and if asked the gaps that may hold more.
  func stops(at indexes: [Int], includingGaps: Bool) -> [ViewID] {
    indexes.filter { all[$0].isFocusable || includingGaps && all[$0].gap != nil }.map { all[$0].id }
  }

  /// The control that `search` comes to first, when it enters from outside.
  @MainActor
  func firstControl(for search: FocusSearch) -> ViewID? {
    for responder in search.step > 0 ? all : all.reversed() where responder.layer == activeLayer {
      if responder.isFocusable { return responder.id }
      if search.entersEveryGap, let id = responder.gap?.search?(search) { return id }
    }
    return nil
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

  /// The responders under the pointer, innermost first. One that only has keys, or only waits for
  /// other actions, lets the mouse through.
  func chain(for mouse: Mouse) -> [Responder] {
    let hit = all.lastIndex {
      $0.layer == activeLayer && $0.visibleFrame.contains(mouse.position) && $0.stops(mouse.action)
    }
    guard let hit, mouse.action == .rightClick, case .rows = all[hit].interest else {
      return ancestry(of: hit).map { all[$0] }
    }
    // A row's content may be narrower than the row, and its menu is for the whole row.
    let line = Rect(origin: mouse.position, size: Size(width: 1, height: 1))
    return ancestry(of: contextMenu(inRows: hit, beside: line) ?? hit).map { all[$0] }
  }

  /// Whether a view that is visible and takes input follows the pointer.
  var wantsPointerMotion: Bool {
    all.contains { $0.asks(for: .move) && $0.layer == activeLayer && !$0.visibleFrame.isEmpty }
  }

  /// The responders that get a key, in order: those that intercept keys, from the outermost, then
  /// the focused control, its ancestors, and the views that contain no focusable control.
  func listeners(focus: ViewID?) -> [Responder] {
    var hasFocusable: [Bool] = Array(repeating: false, count: all.count)
    for index in all.indices.reversed() where hasFocusable[index] || all[index].isFocusable {
      hasFocusable[index] = true
      if let parent = all[index].parent { hasFocusable[parent] = true }
    }
    let others = all.indices.reversed().filter {
      !hasFocusable[$0] && all[$0].layer == activeLayer && !isMenuOfRow($0)
    }
    var path = ancestry(of: index(ofFocus: focus))
    if let (rows, row) = selectedRow(of: path.first),
      let menu = contextMenu(inRows: rows, beside: row)
    {
      path.insert(menu, at: 1)
    }
    let order = path + others
    let interceptors = order.filter { all[$0].interceptsKeys }.sorted()
    return (interceptors + order.filter { !all[$0].interceptsKeys }).map { all[$0] }
  }

  /// The bindings that a key would reach, without those that an earlier one or a text field hides.
  func activeKeys(focus: ViewID?) -> [KeyBinding] {
    let isTyping = index(ofFocus: focus).flatMap { all[$0].control?.role.takesText } ?? false
    var taken: Set<Key> = []
    var intercepted: Set<Key> = []
    var active: [KeyBinding] = []
    for responder in listeners(focus: focus) {
      let losesCharacters = isTyping && !responder.interceptsKeys
      for var binding in responder.keys {
        // A binding with no action is only a hint for a key that an inner view handles.
        let hidden = binding.action == nil ? intercepted : taken
        binding.keys.removeAll { hidden.contains($0) || (losesCharacters && $0.character != nil) }
        taken.formUnion(binding.keys)
        if responder.interceptsKeys { intercepted.formUnion(binding.keys) }
        if !binding.keys.isEmpty { active.append(binding) }
      }
    }
    return active
  }

  /// The selected row of the focused control, or else all of that control, in screen coordinates.
  func focusArea(of focus: ViewID?) -> Rect? {
    index(ofFocus: focus).map { selectedRow(of: $0)?.frame ?? all[$0].visibleFrame }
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

  private func selectedRow(of control: Int?) -> (rows: Int, frame: Rect)? {
    guard let control else { return nil }
    for index in control..<all.count {
      guard case .rows(let selected?, _) = all[index].interest else { continue }
      if ancestry(of: index).first(where: { all[$0].isFocusable }) == control {
        return (index, selected)
      }
    }
    return nil
  }

  /// The first context menu inside `rows` that shares a line with `area`.
  private func contextMenu(inRows rows: Int, beside area: Rect) -> Int? {
    (rows..<all.count).first {
      all[$0].isContextMenu && all[$0].frame.y < area.maxY && area.y < all[$0].frame.maxY
        && ancestry(of: $0).contains(rows)
    }
  }

  private func isMenuOfRow(_ index: Int) -> Bool {
    all[index].isContextMenu
      && ancestry(of: index).contains { if case .rows = all[$0].interest { true } else { false } }
  }

  private func index(ofFocus focus: ViewID?) -> Int? {
    all.firstIndex { $0.isFocusable && $0.id == focus }
  }

  private func ancestry(of index: Int?) -> [Int] {
    index.map { Array(sequence(first: $0) { all[$0].parent }) } ?? []
  }
}
