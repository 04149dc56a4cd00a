import Tintproof
import TintproofViews

/// A field as its form last drew it.
@MainActor
struct FormField {
  let label: String
  let help: String?
  let isRequired: Bool
  let value: FieldValue
  /// What is wrong with it, whether or not that shows yet.
  let problem: String?
  /// Whether the app set that problem, rather than a rule.
  let hasAppError: Bool
  let visit: Stored<FieldVisit>

  var id: ObjectIdentifier { ObjectIdentifier(visit) }
}

/// What a form knows of the views inside it. They add themselves as they are drawn.
@MainActor
final class FormModel {
  var fields: [FormField] = []
  var action: @MainActor () -> Void = {}
  /// Whether its submit button is loading.
  var isBusy: Bool = false
  /// Whether its submit button is disabled.
  var isLocked: Bool = false
  /// Whether the last attempt to send it failed.
  private(set) var wasRefused: Bool = false

  var invalidFields: [FormField] { fields.filter { $0.problem != nil } }

  /// Runs the action, or else shows every error and moves the focus to the first.
  func submit() {
    guard !isBusy, !isLocked else { return }
    let first = invalidFields.first
    wasRefused = first != nil
    for field in fields {
      field.visit.value = FieldVisit(isJudged: wasRefused, wasSent: !wasRefused)
    }
    if let first { first.visit.value.wantsFocus = true } else { action() }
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
