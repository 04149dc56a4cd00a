import TintproofViews

extension Binding {
  /// This binding, for a control that can also be empty. Emptying it keeps the last value.
  var ignoringNil: Binding<Value?> {
    Binding<Value?>(get: { wrappedValue }, set: { if let value = $0 { wrappedValue = value } })
  }
}
