/// The state of every view on the screen.
@MainActor
final class StateTable {
  private struct Key: Hashable {
    let view: ViewID
    let type: ObjectIdentifier
  }

  private var current: [Key: AnyObject] = [:]
  private var previous: [Key: AnyObject] = [:]

  func value<Value>(for view: ViewID, screen: Screen, initial: () -> Value) -> Stored<Value> {
    let key = Key(view: view, type: ObjectIdentifier(Value.self))
    let object = current[key] ?? previous[key] ?? Stored(initial(), screen: screen)
    current[key] = object
    return unsafeDowncast(object, to: Stored<Value>.self)
  }

  /// Drops the state that no view has asked for since the last call.
  func sweep() {
    swap(&current, &previous)
    current.removeAll(keepingCapacity: true)
  }
}
