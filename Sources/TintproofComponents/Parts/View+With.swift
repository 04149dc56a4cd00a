import TintproofViews

extension View {
  /// A copy with one property changed, for a component's own modifiers.
  func with<Value>(_ path: WritableKeyPath<Self, Value>, _ value: Value) -> Self {
    var copy = self
    copy[keyPath: path] = value
    return copy
  }

  /// The same for a generic view, whose key paths the runtime would build again at each use.
  func with(_ change: (inout Self) -> Void) -> Self {
    var copy = self
    change(&copy)
    return copy
  }
}
