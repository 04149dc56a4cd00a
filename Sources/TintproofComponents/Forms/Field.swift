import Tintproof
import TintproofViews

/// A control with a value that can be checked, and that takes part in a ``Form``.
///
/// To write one, keep the options and hand them to a ``FieldContainer``:
///
/// ```swift
/// struct Consent: Field {
///   let isGiven: Binding<Bool>
///   var options = FieldOptions()
///
///   var body: some View {
///     FieldContainer("Share usage data", value: .flag(isGiven), options: options) { state in
///       Toggle(state.markedLabel, isOn: isGiven)
///     }
///   }
/// }
/// ```
@MainActor
public protocol Field: View {
  /// What the field's modifiers have set.
  var options: FieldOptions { get set }
}

/// The help, error and rules of a ``Field``.
public struct FieldOptions: Sendable {
  /// A line of guidance.
  public var help: String?
  /// An error message that the app has set.
  public var error: String?
  /// Whether the field must have a value.
  public var isRequired: Bool = false
  /// The rules for its value, in order.
  public var validators: [FieldValidator] = []

  /// Creates options with nothing set.
  public init() {}

  var requiresValue: Bool { isRequired || validators.contains(where: \.isRequired) }
}

extension Field {
  /// Adds a line of guidance below the field.
  public func help(_ text: String?) -> Self { with(\.options.help, text) }

  /// Marks the field as invalid at once, and shows `message` in place of the help. Its form cannot
  /// be submitted until `message` is `nil`, so clear an error from a server when the value changes.
  public func error(_ message: String?) -> Self { with(\.options.error, message) }

  /// Marks the field as one that must be filled in, chosen or ticked.
  public func required(_ isOn: Bool = true) -> Self { with(\.options.isRequired, isOn) }

  /// Adds validation rules. The first failure is shown when the field loses the focus or its form
  /// is submitted.
  public func validation(_ validators: FieldValidator...) -> Self {
    with(\.options.validators, options.validators + validators)
  }
}
