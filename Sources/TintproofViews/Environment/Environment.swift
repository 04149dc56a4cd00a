/// Reads one of the ``EnvironmentValues`` in a view.
///
/// ```swift
/// struct ThemeName: View {
///   @Environment(\.theme) private var theme
///
///   var body: some View { Text(theme.name) }
/// }
/// ```
@MainActor
@propertyWrapper
public struct Environment<Value>: DynamicProperty {
  private let path: KeyPath<EnvironmentValues, Value>
  private var connection: Connection<CurrentEnvironment> = Connection()

  /// Reads the value at `path`.
  public init(_ path: KeyPath<EnvironmentValues, Value>) {
    self.path = path
  }

  /// The value, or its default in a view that has not been shown.
  public var wrappedValue: Value {
    connection.target { CurrentEnvironment(.offScreen) }.values[keyPath: path]
  }

  mutating func connect(in scope: _Scope) {
    let current = scope.host.states.object(for: scope.id) {
      CurrentEnvironment(scope.environment)
    }
    current.values = scope.environment
    connection.connect(to: current)
  }
}

/// Updated in each frame, so that a long-running task does not read the values it started with.
@MainActor
private final class CurrentEnvironment {
  var values: EnvironmentValues

  init(_ values: EnvironmentValues) {
    self.values = values
  }
}
