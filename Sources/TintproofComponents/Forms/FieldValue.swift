import Tintproof
import TintproofViews

/// A field's value as text for validation, and a way to set it from an answer in plain mode.
@MainActor
public struct FieldValue {
  /// The value as text, which is empty while there is none.
  let text: String
  let kind: Kind
  /// Sets the value from an answer, or returns an error message.
  var set: (String) -> Phrase?
  /// What Enter does in the field, other than submitting its form.
  var onSubmit: (@MainActor () -> Void)?
  /// For a file picker, the folder whose entries are the choices.
  var folder: String?
  var progress: Progress = .finished

  /// How far a field has got with the last answer that it took.
  enum Progress {
    case finished
    case working
    /// It needs another answer, perhaps because of a problem with this one.
    case unfinished(problem: Phrase?)

    var isWorking: Bool { if case .working = self { true } else { false } }
  }

  enum Kind: Equatable {
    case line, secret, lines, flag
    case choice([String])
  }

  /// A value that is typed on one line, such as a date. `set` stores the typed text, or returns an
  /// error message.
  public static func text(_ text: String, set: @escaping (String) -> Phrase?) -> FieldValue {
    FieldValue(text: text, kind: .line, set: set)
  }

  /// One line that is never shown or logged.
  public static func secret(_ text: String, set: @escaping (String) -> Phrase?) -> FieldValue {
    FieldValue(text: text, kind: .secret, set: set)
  }

  /// Any number of lines.
  public static func lines(_ text: Binding<String>) -> FieldValue {
    FieldValue(text: text.wrappedValue, kind: .lines) {
      text.wrappedValue = $0
      return nil
    }
  }

  /// Yes or no. Rules see `yes`, or empty text.
  public static func flag(_ isOn: Binding<Bool>) -> FieldValue {
    FieldValue(text: isOn.wrappedValue ? "yes" : "", kind: .flag) { answer in
      guard let flag = Bool(answer: answer) else { return .notYesOrNo }
      isOn.wrappedValue = flag
      return nil
    }
  }

  /// One of `titles`, by its index. Rules see its title.
  public static func choice(_ titles: [String], selected: Int?, select: @escaping (Int) -> Void)
    -> FieldValue
  {
    let title = selected.flatMap { titles.indices.contains($0) ? titles[$0] : nil }
    return FieldValue(text: title ?? "", kind: .choice(titles)) { answer in
      guard let index = ChoiceList(titles: titles).index(for: answer) else {
        return .notAChoice.with("last", titles.count)
      }
      select(index)
      return nil
    }
  }

  /// For a secret field, a copy that marks each answer as secret before storing it, so that it never
  /// reaches a log.
  func reportingSecrets(in environment: EnvironmentValues) -> FieldValue {
    guard kind == .secret else { return self }
    var value = self
    value.set = { answer in
      environment.reportSecret(answer, nil)
      return set(answer)
    }
    return value
  }

  /// The rule that `required()` adds, with a message that suits the kind of value.
  var requirement: FieldValidator {
    switch kind {
    case .flag: .required.message(.mustAgree)
    case .choice: .required.message(.mustChoose)
    case .line, .secret, .lines: .required
    }
  }
}

extension Bool {
  /// Reads yes or no in any of the kit's languages. No word means yes in one and no in another.
  fileprivate init?(answer: String) {
    switch answer.normalizedAnswer {
    case "y", "yes", "true", "s", "si", "sí", "j", "ja", "نعم", "हाँ", "हां": self = true
    case "n", "no", "false", "nein", "لا", "नहीं": self = false
    default: return nil
    }
  }
}

extension String {
  /// The text in lower case, with single spaces between its words.
  var normalizedAnswer: String {
    lowercased().split(whereSeparator: \.isWhitespace).joined(separator: " ")
  }
}
