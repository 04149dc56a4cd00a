/// A value that the engine keeps for one view. Changing it brings a new frame.
@MainActor
public final class Stored<Value> {
  /// The value.
  public var value: Value {
    didSet { screen?.stateDidChange() }
  }

  private weak var screen: Screen?

  init(_ value: Value, screen: Screen?) {
    self.value = value
    self.screen = screen
  }

  /// A binding to the value.
  public var binding: Binding<Value> {
    Binding(get: { self.value }, set: { self.value = $0 })
  }
}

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
