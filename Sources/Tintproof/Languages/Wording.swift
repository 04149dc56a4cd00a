/// A phrase in one language: a string, or a string for each plural form.
///
/// ```swift
/// let wording: Wording = [.one: "{count} seat", .other: "{count} seats"]
/// ```
public struct Wording: Hashable, Sendable, ExpressibleByStringInterpolation,
  ExpressibleByDictionaryLiteral
{
  private let forms: [PluralForm: String]

  /// Creates a wording that is the same for every number.
  public init(stringLiteral text: String) {
    forms = [.other: text]
  }

  /// Creates a wording from its forms. One that is left out falls back to `other`.
  public init(dictionaryLiteral forms: (PluralForm, String)...) {
    self.forms = Dictionary(forms) { _, last in last }
  }

  subscript(form: PluralForm) -> String { forms[form] ?? forms[.other] ?? "" }
}
