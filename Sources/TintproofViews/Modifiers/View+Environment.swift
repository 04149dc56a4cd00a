extension View {
  /// Sets one environment value for the views inside.
  public func environment<Value>(
    _ path: WritableKeyPath<EnvironmentValues, Value>, _ value: Value
  ) -> some View {
    transformEnvironment { $0[keyPath: path] = value }
  }

  /// Changes the environment of the views inside.
  public func transformEnvironment(
    _ transform: @escaping (inout EnvironmentValues) -> Void
  ) -> some View {
    AnyView(ScopeChange(content: AnyView(self)) { transform(&$0.environment) })
  }

  /// Makes the controls inside take no input, and look it. Nothing inside can undo this.
  public func disabled(_ isDisabled: Bool = true) -> some View {
    transformEnvironment { $0.isEnabled = $0.isEnabled && !isDisabled }
  }

  /// Ties the state inside to `id`: when that changes, the view starts afresh.
  public func id(_ id: some Hashable) -> some View {
    let position = id.hashValue
    return AnyView(ScopeChange(content: AnyView(self)) { $0.id = $0.id.child(position) })
  }
}

private struct ScopeChange: View {
  typealias Body = Never

  let content: AnyView
  let change: (inout _Scope) -> Void

  func _resolve(in scope: _Scope, into subviews: inout [Subview]) {
    var scope = scope
    change(&scope)
    content._resolve(in: scope, into: &subviews)
  }
}
