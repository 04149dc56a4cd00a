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
@MainActor
@propertyWrapper
public struct State<Value>: ConnectedProperty {
  private final class Link: PropertyLink {
    let initial: () -> Value
    var target: Stored<Value>?

    init(initial: @escaping () -> Value) {
      self.initial = initial
    }

    override func connect(in scope: _Scope) {
      target = scope.screen.states.value(for: scope.id, screen: scope.screen, initial: initial)
    }
  }

  private let box: Link
  var link: PropertyLink { box }

  /// Creates state. The first value is made once, when the view appears.
  public init(wrappedValue: @autoclosure @escaping () -> Value) {
    box = Link(initial: wrappedValue)
  }

  /// The value.
  public var wrappedValue: Value {
    get { stored.value }
    nonmutating set { stored.value = newValue }
  }

  /// A binding to the value.
  public var projectedValue: Binding<Value> { stored.binding }

  /// A view that was never shown still gets somewhere to keep the value.
  private var stored: Stored<Value> {
    let stored = box.target ?? Stored(box.initial(), screen: nil)
    box.target = stored
    return stored
  }
}

extension State where Value: ExpressibleByNilLiteral {
  /// Creates state that starts as `nil`.
  public init() {
    self.init(wrappedValue: nil)
  }
}
