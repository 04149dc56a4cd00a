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
