/// Where a form that is asked line by line writes its questions and reads its answers.
@MainActor
public struct PlainConsole {
  /// Returns the next line without its ending, or `nil` at the end of the input. A secret must
  /// not show as it is typed.
  public var read: (_ isSecret: Bool) throws -> String? { didSet { isStandard = false } }
  /// Shows text. A prompt has no line ending.
  public var write: (String) throws -> Void { didSet { isStandard = false } }
  /// Whether these are the process's own streams, which can be read without blocking and lent to
  /// another program.
  @_spi(Package) public var isStandard: Bool = false

  /// Creates a console from a read function and a write function.
  public init(
    read: @escaping (_ isSecret: Bool) throws -> String?,
    write: @escaping (String) throws -> Void
  ) {
    self.read = read
    self.write = write
  }
}

/// Why a form that was asked line by line was not sent. A later version may add reasons.
#if hasAttribute(nonexhaustive)
  @nonexhaustive
#endif
public enum PlainFormError: Error, Hashable, CustomStringConvertible {
  /// The view holds no form with a field that takes input.
  case noForm
  /// The input ended at the field with this label.
  case endOfInput(field: String)
  /// The field with this label got too many wrong answers, or one answer with too many lines.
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
