import Observation

/// A way to read and write a value that is kept somewhere else.
@MainActor
@propertyWrapper
@dynamicMemberLookup
public struct Binding<Value> {
  private let read: () -> Value
  private let write: (Value) -> Void

  /// Creates a binding from a getter and a setter.
  public init(get: @escaping () -> Value, set: @escaping (Value) -> Void) {
    read = get
    write = set
  }

  /// Wraps another binding. Swift calls this for a closure parameter that is written `$name`.
  public init(projectedValue: Binding) {
    self = projectedValue
  }

  /// A binding that ignores what is written to it.
  public static func constant(_ value: Value) -> Binding {
    Binding(get: { value }, set: { _ in })
  }

  /// The value.
  public var wrappedValue: Value {
    get { read() }
    nonmutating set { write(newValue) }
  }

  /// The binding itself, to pass on as `$name`.
  public var projectedValue: Binding { self }

  /// A binding to one part of the value.
  public subscript<Part>(dynamicMember path: WritableKeyPath<Value, Part>) -> Binding<Part> {
    Binding<Part>(get: { read()[keyPath: path] }, set: { wrappedValue[keyPath: path] = $0 })
  }
}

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
