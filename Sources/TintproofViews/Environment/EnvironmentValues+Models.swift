import Observation

extension View {
  /// Hands a model to the views inside, which read it by its type.
  ///
  /// ```swift
  /// @Observable final class Account {
  ///   var name = ""
  /// }
  ///
  /// struct Profile: View {
  ///   @Environment(Account.self) private var account
  ///
  ///   var body: some View {
  ///     @Bindable var account = account
  ///     TextField("Name", text: $account.name)
  ///   }
  /// }
  ///
  /// struct Root: View {
  ///   @State private var account = Account()
  ///
  ///   var body: some View { Profile().environment(account) }
  /// }
  /// ```
  ///
  /// Passing `nil` hides a model of that type that a view further out has set.
  @_disfavoredOverload
  public func environment<Model: AnyObject & Observable>(_ model: Model?) -> some View {
    transformEnvironment { $0[ModelKey<Model>.self] = model }
  }
}

extension Environment {
  /// Reads the model of this type that ``View/environment(_:)`` has set.
  ///
  /// Reading it where there is none is a programming error, which stops the app with a message.
  public init(_ type: Value.Type) where Value: AnyObject & Observable {
    self.init(\.[required: ModelKey<Value>()])
  }

  /// Reads a model that may be missing: `@Environment(Account.self) var account: Account?`.
  public init<Model: AnyObject & Observable>(_ type: Model.Type) where Value == Model? {
    self.init(\.[optional: ModelKey<Model>()])
  }
}

extension EnvironmentValues {
  fileprivate subscript<Model>(optional key: ModelKey<Model>) -> Model? {
    self[ModelKey<Model>.self]
  }

  fileprivate subscript<Model>(required key: ModelKey<Model>) -> Model {
    if let model = self[optional: key] { return model }
    // Unlike `preconditionFailure`, this prints its message in a release build too.
    fatalError(
      """
      @Environment(\(Model.self).self) found no \(Model.self). Add .environment(model) to a view \
      around the one that reads it, or declare the property as \(Model.self)?.
      """)
  }
}

/// It has instances because the argument of a key path must be hashable, and a type is not.
private nonisolated struct ModelKey<Model: AnyObject>: Hashable {}

extension ModelKey: EnvironmentKey {
  static var defaultValue: Model? { nil }
}
