import TintproofViews

extension View {
  /// A copy with one property changed, for a component's own modifiers.
  func with<Value>(_ path: WritableKeyPath<Self, Value>, _ value: Value) -> Self {
    var copy = self
    copy[keyPath: path] = value
    return copy
  }
}
