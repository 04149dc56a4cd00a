/// Text for users, in several languages, with `{name}` where a value goes.
///
/// ```swift
/// let seats = Phrase(
///   [.one: "{count} seat", .other: "{count} seats"],
///   translations: ["de": [.one: "{count} Platz", .other: "{count} Plätze"]])
/// print(seats.counting(3).text(locale: "de_DE.UTF-8"))  // 3 Plätze
/// ```
public struct Phrase: Hashable, Sendable, ExpressibleByStringInterpolation, CustomStringConvertible
{
  private let wordings: [String: Wording]
  private var values: [String: String] = [:]
  private var count: Int?

  /// Creates a phrase from its English, and any translations by bare language code, such as `fr`.
  public init(_ english: Wording, translations: [String: Wording] = [:]) {
    wordings = translations.merging(["en": english]) { _, english in english }
  }

  /// Creates a phrase in each of the kit's five languages.
  public init(_ english: Wording, es: Wording, de: Wording, ar: Wording, hi: Wording) {
    self.init(english, translations: ["es": es, "de": de, "ar": ar, "hi": hi])
  }

  /// Creates a phrase that is the same in every language until a ``Translation`` names it.
  public init(stringLiteral text: String) {
    self.init(Wording(stringLiteral: text))
  }

  /// The key of this phrase in a ``Translation``: its English plural form, with no values filled in.
  public var key: String { wordings["en"]?[.other] ?? "" }

  /// The phrase in English.
  public var description: String { text(locale: "en") }

  /// The phrase with `value` in place of `{name}`.
  public func with(_ name: String, _ value: some CustomStringConvertible) -> Phrase {
    var copy = self
    copy.values[name] = value.description
    return copy
  }

  /// The phrase in the plural form for `count`, with that in place of `{count}`.
  public func counting(_ count: Int) -> Phrase {
    var copy = with("count", count)
    copy.count = count
    return copy
  }

  /// The phrase in the language of `locale`, such as `es` or `es_MX.UTF-8`, or else in English.
  /// A wording in `translations` overrides the phrase's own, and a later translation an earlier one.
  public func text(locale: String, translations: [Translation] = []) -> String {
    let language = Translation.language(of: locale)
    if let added = translations.last(where: { $0.language == language && $0.wordings[key] != nil })
    {
      return text(added.wordings[key], rule: added.pluralRule)
    }
    let known = wordings[language] == nil ? "en" : language
    return text(wordings[known], rule: PluralRule(language: known))
  }

  /// Reads the template once, so that braces in a value stay as they are.
  private func text(_ wording: Wording?, rule: PluralRule) -> String {
    var rest = (wording?[count.map(rule.form) ?? .other] ?? "")[...]
    var text = ""
    while !values.isEmpty, let open = rest.firstIndex(of: "{"),
      let close = rest[open...].firstIndex(of: "}")
    {
      text +=
        rest[..<open] + (values[String(rest[open..<close].dropFirst())]?[...] ?? rest[open...close])
      rest = rest[close...].dropFirst()
    }
    return text + rest
  }
}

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

/// An app's own wording of phrases: a further language, or other words in one that the kit has.
///
/// ```swift
/// let french = Translation("fr", ["press": "appuyer", "close": "fermer"])
/// ```
public struct Translation: Sendable {
  let language: String
  fileprivate let pluralRule: PluralRule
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
