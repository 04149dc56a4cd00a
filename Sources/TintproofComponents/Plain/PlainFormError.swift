/// Why a form that was asked line by line was not sent. A later version may add reasons.
#if hasAttribute(nonexhaustive)
  @nonexhaustive
#endif
public enum PlainFormError: Error, Hashable, CustomStringConvertible {
  /// The view holds no form with a field that takes input.
  case noForm
  /// The input ended at the field with this label.
  case endOfInput(field: String)
  /// The field with this label got wrong answers without end, or one answer without end.
  case endlessInput(field: String)
  /// Every field is answered, but the form's submit button is disabled.
  case submitDisabled

  public var description: String {
    switch self {
    case .noForm: "There is no form to ask. Put the fields in a Form."
    case .endOfInput(let field):
      "The input ended at \(field.debugDescription), so the form was not sent. Give each question a line."
    case .endlessInput(let field):
      "Gave up on \(field.debugDescription), so the form was not sent. Check what feeds the input."
    case .submitDisabled: "The form was not sent, because its submit button is disabled."
    }
  }
}
