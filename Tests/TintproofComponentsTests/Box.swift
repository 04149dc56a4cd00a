import TintproofUI

/// A value that a test hands to a control and then looks at.
@MainActor
@Observable
final class Box<Value> {
  var value: Value

  init(_ value: Value) {
    self.value = value
  }

  var binding: Binding<Value> { Binding(get: { self.value }, set: { self.value = $0 }) }
}
