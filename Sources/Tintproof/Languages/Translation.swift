/// An app's own wording of phrases: a further language, or other words in one that the kit has.
///
/// ```swift
/// let french = Translation("fr", ["press": "appuyer", "close": "fermer"])
/// ```
public struct Translation: Sendable {
  let language: String
  let pluralRule: PluralRule
  let wordings: [String: Wording]

  /// Creates a translation. Each key of `wordings` is a phrase's ``Phrase/key``.
  public init(_ language: String, pluralRule: PluralRule? = nil, _ wordings: [String: Wording]) {
    self.language = Self.language(of: language)
    self.pluralRule = pluralRule ?? PluralRule(language: self.language)
    self.wordings = wordings
  }

  /// The language code of a POSIX locale or a BCP 47 tag.
  package static func language(of locale: String) -> String {
    locale.prefix { $0.isLetter }.lowercased()
  }
}
