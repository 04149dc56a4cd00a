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
public struct Environment<Value>: ConnectedProperty {
  private let path: KeyPath<EnvironmentValues, Value>
  private let box: EnvironmentLink = EnvironmentLink()
  var link: PropertyLink { box }

  /// Reads the value at `path`.
  public init(_ path: KeyPath<EnvironmentValues, Value>) {
    self.path = path
  }

  /// The value, or its default in a view that has not been shown.
  public var wrappedValue: Value { (box.target ?? .offScreen)[keyPath: path] }
}

private final class EnvironmentLink: PropertyLink {
  var target: EnvironmentValues?

  override func connect(in scope: _Scope) {
    target = scope.environment
  }
}
