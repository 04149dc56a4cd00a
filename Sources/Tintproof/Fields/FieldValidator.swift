/// A rule for the text of a field, and the message to show when the text breaks it.
///
/// ```swift
/// let rule = FieldValidator.all([.required, .length(min: 8)])
/// print(rule.problem(with: "short") ?? "Fine.")  // Use at least 8 characters.
/// ```
///
/// Every rule checks empty text too. Wrap rules in ``optional(_:)`` to allow empty text.
public struct FieldValidator: Sendable {
  /// Whether the rule is ``required``, or contains it.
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

  /// A number of characters, counted as a user sees them.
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

  /// An address such as `ops@acme.example`, in any script. Its domain needs a dot.
  public static let email: FieldValidator = custom { isAddress($0) ? nil : .notEmail }

  /// The dot-atom form of RFC 5322, within the lengths of RFC 5321.
  private static func isAddress(_ text: String) -> Bool {
    guard text.utf8.count <= 254 else { return false }
    let halves = text.split(separator: "@", omittingEmptySubsequences: false)
    guard halves.count == 2, halves[0].utf8.count <= 64 else { return false }
    let atoms = halves[0].split(separator: ".", omittingEmptySubsequences: false)
    let labels = halves[1].split(separator: ".", omittingEmptySubsequences: false)
    return atoms.allSatisfy { isWord($0, allowing: "!#$%&'*+-/=?^_`{|}~") } && labels.count > 1
      && labels.allSatisfy { isWord($0, allowing: "-") && $0.first != "-" && $0.last != "-" }
  }

  private static func isWord(_ text: Substring, allowing marks: String) -> Bool {
    !text.isEmpty && text.allSatisfy { $0.isLetter || $0.isNumber || marks.contains($0) }
  }

  /// A number in `range`. Read it with ``Swift/Double/init(typed:)``.
  public static func number(in range: ClosedRange<Double> = -.infinity ... .infinity)
    -> FieldValidator
  {
    custom { text in
      guard let number = Double(typed: text) else {
        return TypedNumber(text)?.isAmbiguous == true ? .ambiguousComma : .notNumber
      }
      return problem(with: number, in: range) { Int(exactly: $0)?.description ?? $0.description }
    }
  }

  /// A whole number in `range`. Read it with ``Swift/Int/init(typed:)``.
  public static func integer(in range: ClosedRange<Int> = .min ... .max) -> FieldValidator {
    custom { text in
      guard let number = Int(typed: text) else { return .notInteger }
      return problem(with: number, in: range, describe: \.description)
    }
  }

  private static func problem<Number>(
    with number: Number, in range: ClosedRange<Number>, describe: (Number) -> String
  ) -> Phrase? {
    if number < range.lowerBound { return .tooSmall.with("limit", describe(range.lowerBound)) }
    return number > range.upperBound ? .tooLarge.with("limit", describe(range.upperBound)) : nil
  }
}
