import Tintproof
import TintproofViews

/// A field as its form last drew it.
@MainActor
struct FormField {
  let label: String
  let help: String?
  let isRequired: Bool
  let value: FieldValue
  /// Its error message, even if that is not shown yet.
  let problem: String?
  /// Whether the app set that problem, rather than a rule.
  let hasAppError: Bool
  let status: Stored<FieldStatus>

  var id: ObjectIdentifier { ObjectIdentifier(status) }
}

/// The state of a form. Its fields and its submit button register here as they are drawn.
@MainActor
final class FormModel {
  var fields: [FormField] = []
  private var action: @MainActor () -> Void = {}
  /// Whether its submit button is loading.
  var isBusy: Bool = false
  /// Whether its submit button is disabled.
  var isSubmitDisabled: Bool = false
  /// Whether a field was drawn with fewer rows than it needs.
  var hasClippedField: Bool = false
  /// Whether the last attempt to submit it failed validation.
  private(set) var wasRejected: Bool = false

  var invalidFields: [FormField] { fields.filter { $0.problem != nil } }

  /// Forgets what the views reported in the last frame.
  func beginFrame(action: @escaping @MainActor () -> Void) {
    self.action = action
    fields = []
    isBusy = false
    isSubmitDisabled = false
    hasClippedField = false
  }

  /// Runs the action, or else shows every error and moves the focus to the first.
  func submit() {
    guard !isBusy, !isSubmitDisabled else { return }
    let first = invalidFields.first
    wasRejected = first != nil
    for field in fields {
      field.status.value = FieldStatus(showsError: wasRejected, wasSubmitted: !wasRejected)
    }
    if let first { first.status.value.wantsFocus = true } else { action() }
  }
}

extension EnvironmentValues {
  /// The nearest form around a view.
  var form: FormModel? {
    get { self[FormKey.self] }
    set { self[FormKey.self] = newValue }
  }
}

private enum FormKey: EnvironmentKey {
  static let defaultValue: FormModel? = nil
}
