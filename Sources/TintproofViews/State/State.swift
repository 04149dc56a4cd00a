/// A value that a view owns. It lasts for as long as the view stays on the screen.
///
/// ```swift
/// struct Counter: View {
///   @State private var count = 0
///
///   var body: some View {
///     Button("Pressed \(count) times") { count += 1 }
///   }
/// }
/// ```
///
/// Each placement of a view has its own state, even when both are copies of one value. A view that
/// is a class has no copies, so make one instance for each place.
@MainActor
@propertyWrapper
public struct State<Value>: DynamicProperty {
  private let initial: () -> Value
  private var connection: Connection<Stored<Value>> = Connection()

  /// Creates state. The first value is made once, when the view appears.
  public init(wrappedValue: @autoclosure @escaping () -> Value) {
    initial = wrappedValue
  }

  /// The value.
  public var wrappedValue: Value {
    get { stored.value }
    nonmutating set { stored.value = newValue }
  }

  /// A binding to the value.
  public var projectedValue: Binding<Value> { stored.binding }

  private var stored: Stored<Value> { connection.target { Stored(initial(), host: nil) } }

  mutating func connect(in scope: _Scope) {
    connection.connect(
      to: scope.viewStates.object(for: scope.id) { Stored(initial(), host: scope.host) })
  }
}

extension State where Value: ExpressibleByNilLiteral {
  /// Creates state that starts as `nil`.
  public init() {
    self.init(wrappedValue: nil)
  }
}

/// A value that the engine keeps for one view. Changing it causes a new frame.
@MainActor
public final class Stored<Value> {
  /// The value.
  public var value: Value {
    didSet { host?.stateDidChange() }
  }

  private weak var host: ViewHost?

  init(_ value: Value, host: ViewHost?) {
    self.value = value
    self.host = host
  }

  /// A binding to the value.
  public var binding: Binding<Value> {
    Binding(get: { self.value }, set: { self.value = $0 })
  }
}
