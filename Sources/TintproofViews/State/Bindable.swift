import Observation

/// Makes bindings to the properties of an `@Observable` model: `$model.email`.
@MainActor
@propertyWrapper
@dynamicMemberLookup
public struct Bindable<Model: AnyObject & Observable> {
  /// The model.
  public var wrappedValue: Model

  /// Wraps a model.
  public init(wrappedValue: Model) {
    self.wrappedValue = wrappedValue
  }

  /// The source of bindings.
  public var projectedValue: Bindable { self }

  /// A binding to one property of the model.
  public subscript<Part>(dynamicMember path: ReferenceWritableKeyPath<Model, Part>) -> Binding<Part>
  {
    Binding(get: { wrappedValue[keyPath: path] }, set: { wrappedValue[keyPath: path] = $0 })
  }
}
