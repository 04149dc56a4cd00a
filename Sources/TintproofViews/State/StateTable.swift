/// The objects that outlive a frame, one of each type for each view on the screen.
@MainActor
final class StateTable {
  private final class Entry {
    let object: AnyObject
    var isUsed: Bool = true

    init(_ object: AnyObject) {
      self.object = object
    }
  }

  private var entries: [ViewID: Entry] = [:]
  /// Numbers the removal actions, so that they run in the order in which their views appeared.
  private var actionCount: Int = 0

  private final class RemovalAction {
    let order: Int
    var run: @MainActor () -> Void = {}

    init(order: Int) {
      self.order = order
    }
  }

  var isEmpty: Bool { entries.isEmpty }

  func object<Object: AnyObject>(for view: ViewID, orMake make: () -> Object) -> Object {
    let key = view.child(Int(bitPattern: ObjectIdentifier(Object.self)))
    if let entry = entries[key], let object = entry.object as? Object {
      entry.isUsed = true
      return object
    }
    let object = make()
    entries[key] = Entry(object)
    return object
  }

  /// Runs `action` once `view` no longer calls this in each pass.
  func onRemoval(of view: ViewID, _ action: @escaping @MainActor () -> Void) {
    let stored = object(for: view) {
      actionCount += 1
      return RemovalAction(order: actionCount)
    }
    stored.run = action
  }

  /// Removes the objects that no view has asked for since the last call.
  func removeUnused() {
    var unused: [ViewID] = []
    for (key, entry) in entries {
      if !entry.isUsed { unused.append(key) }
      entry.isUsed = false
    }
    runRemovalActions(in: unused.compactMap { entries.removeValue(forKey: $0) })
  }

  func removeAll() {
    let all = Array(entries.values)
    entries = [:]
    runRemovalActions(in: all)
  }

  private func runRemovalActions(in removed: [Entry]) {
    guard actionCount > 0 else { return }
    let actions = removed.compactMap { $0.object as? RemovalAction }
    for action in actions.sorted(by: { $0.order < $1.order }) { action.run() }
  }
}
