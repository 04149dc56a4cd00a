import Tintproof
import TintproofViews

// A `Field` has modifiers of the same names that return the field itself. These take over once
// another modifier has hidden its type, so that the order does not matter.
extension View {
  /// Adds a line of guidance below each field inside that has none. Use it after a modifier such as
  /// `frame`, or on a view of your own, where ``Field/help(_:)`` is not available.
  @_disfavoredOverload
  public func help(_ text: String?) -> some View {
    inheritingFieldOptions { $0.help = text ?? $0.help }
  }

  /// Marks each field inside as invalid, as ``Field/error(_:)`` does.
  @_disfavoredOverload
  public func error(_ message: String?) -> some View {
    inheritingFieldOptions { $0.error = message ?? $0.error }
  }

  /// Marks each field inside as one that must be filled in, chosen or ticked.
  ///
  /// ```swift
  /// @State var host = ""
  /// @State var user = ""
  /// VStack {
  ///   TextField("Host", text: $host)
  ///   TextField("User", text: $user)
  /// }
  /// .required()
  /// ```
  @_disfavoredOverload
  public func required(_ isOn: Bool = true) -> some View {
    inheritingFieldOptions { $0.isRequired = isOn }
  }

  /// Adds validation rules to each field inside, after its own.
  @_disfavoredOverload
  public func validation(_ validators: FieldValidator...) -> some View {
    inheritingFieldOptions { $0.validators = validators + $0.validators }
  }

  /// Runs `action` when Enter is pressed in a one-line field inside, instead of submitting its
  /// form. Only the action nearest to the field runs.
  @_disfavoredOverload
  public func onSubmit(_ action: @escaping @MainActor () -> Void) -> some View {
    transformEnvironment { $0.inheritedByFields.onSubmit = action }
  }

  /// Selects the text of each text field inside whenever it takes the focus.
  @_disfavoredOverload
  public func selectsAllOnFocus(_ isOn: Bool = true) -> some View {
    environment(\.selectsAllOnFocus, isOn)
  }

  private func inheritingFieldOptions(_ change: @escaping (inout FieldOptions) -> Void) -> some View
  {
    transformEnvironment { change(&$0.inheritedByFields.options) }
  }
}

/// What the modifiers around a field have set for it.
struct InheritedFieldSettings {
  var options: FieldOptions = FieldOptions()
  var onSubmit: (@MainActor () -> Void)?

  /// A field's own options come first, and these fill in the rest.
  func completing(_ own: FieldOptions) -> FieldOptions {
    var result = own
    result.help = own.help ?? options.help
    result.error = own.error ?? options.error
    result.isRequired = own.isRequired || options.isRequired
    result.validators += options.validators
    return result
  }
}

extension EnvironmentValues {
  var inheritedByFields: InheritedFieldSettings {
    get { self[InheritedFieldSettingsKey.self] }
    set { self[InheritedFieldSettingsKey.self] = newValue }
  }

  fileprivate(set) var selectsAllOnFocus: Bool {
    get { self[SelectsAllOnFocusKey.self] }
    set { self[SelectsAllOnFocusKey.self] = newValue }
  }
}

private enum SelectsAllOnFocusKey: EnvironmentKey {
  static let defaultValue: Bool = false
}

private enum InheritedFieldSettingsKey: EnvironmentKey {
  static let defaultValue: InheritedFieldSettings = InheritedFieldSettings()
}
