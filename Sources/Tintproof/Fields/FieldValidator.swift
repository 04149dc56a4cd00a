/// A rule for the text of a field, and what to say when that breaks it.
///
/// ```swift
/// let rule = FieldValidator.all([.required, .length(min: 8)])
/// print(rule.problem(with: "short") ?? "Fine.")  // Use at least 8 characters.
/// ```
///
/// Every rule judges empty text too. Wrap rules in ``optional(_:)`` to let that pass.
public struct FieldValidator: Sendable {
  /// Whether the rule is ``required``, or holds it.
  public private(set) var isRequired: Bool = false

  private var check: @Sendable (String) -> Phrase?

  /// What is wrong with `text`, or `nil` if it keeps the rule.
  public func problem(with text: String) -> Phrase? { check(text) }

  /// The same rule, with a message of your own.
  public func message(_ message: Phrase) -> FieldValidator {
    var copy = self
    copy.check = { [check] in check($0) == nil ? nil : message }
    return copy
  }

  /// A rule of your own. `check` returns what is wrong, or `nil`.
  public static func custom(_ check: @escaping @Sendable (String) -> Phrase?) -> FieldValidator {
    FieldValidator(check: check)
  }

  /// Several rules as one. The first that is broken gives the message.
  public static func all(_ rules: [FieldValidator]) -> FieldValidator {
    FieldValidator(isRequired: rules.contains(where: \.isRequired)) { text in
      rules.lazy.compactMap { $0.problem(with: text) }.first
    }
  }

  /// Something other than white space.
  public static let required: FieldValidator = FieldValidator(isRequired: true) {
    $0.allSatisfy(\.isWhitespace) ? .fillIn : nil
  }

  /// Either nothing but white space, or text that keeps all of `rules`.
  public static func optional(_ rules: FieldValidator...) -> FieldValidator {
    custom { $0.allSatisfy(\.isWhitespace) ? nil : all(rules).problem(with: $0) }
  }

  /// A number of characters, counted as a person sees them.
  public static func length(min: Int = 0, max: Int = .max) -> FieldValidator {
    custom { text in
      if text.count < min { return .tooShort.counting(min) }
      return text.count > max ? .tooLong.counting(max) : nil
    }
  }

  /// Text that `regex` matches from end to end. `message` should say what is wanted.
  public static func pattern<Output>(
    _ regex: @autoclosure @escaping @Sendable () -> Regex<Output>, message: Phrase
  ) -> FieldValidator {
    // A Regex is not Sendable, so each check makes its own.
    custom { $0.wholeMatch(of: regex()) == nil ? message : nil }
  }

  /// The same text as another field, such as a password typed twice.
  public static func matching(_ other: String) -> FieldValidator {
    custom { $0 == other ? nil : .mismatch }
  }
}
