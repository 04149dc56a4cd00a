import Testing
import Tintproof

struct PhraseTests {
  /// The integer samples that CLDR's plural rules give for each form.
  static let samples: [(String, PluralForm, [Int])] = [
    ("ar", .zero, [0]), ("ar", .one, [1]), ("ar", .two, [2]), ("ar", .few, [3, 10, 103, 1003]),
    ("ar", .many, [11, 26, 111, 1011]), ("ar", .other, [100, 102, 200, 1000]),
    ("hi", .one, [0, 1]), ("hi", .other, [2, 17]),
    ("es", .one, [1]), ("es", .many, [1_000_000]), ("es", .other, [0, 2, 100_000]),
    ("de", .one, [1, -1]), ("de", .other, [0, 2]), ("en", .other, [0, 21, .min]),
  ]

  @Test(arguments: samples)
  func pluralRulesFollowCLDR(language: String, form: PluralForm, counts: [Int]) {
    #expect(counts.allSatisfy { PluralRule(language: language).form(for: $0) == form })
  }

  let seats = Phrase(
    [.one: "{count} seat", .other: "{count} seats"],
    translations: ["de": [.one: "{count} Platz", .other: "{count} Plätze"]])

  @Test(arguments: [
    ("de_DE.UTF-8", "0 Plätze"), ("DE-at", "0 Plätze"), ("C", "0 seats"), ("hi", "0 seats"),
  ])
  func aMissingLanguageFallsBackToEnglishAndItsRule(locale: String, expected: String) {
    #expect(seats.counting(0).text(locale: locale) == expected)
  }

  @Test func anAppCanAddALanguage() {
    let french = Translation(
      "fr", pluralRule: PluralRule { $0 < 2 ? .one : .other },
      ["{count} seats": [.one: "{count} place", .other: "{count} places"]])
    #expect(seats.counting(0).text(locale: "fr_CA", translations: [french]) == "0 place")
  }

  @Test func bracesInAValueStayText() {
    #expect(Phrase("{a} {b} {c}").with("a", "{b}").with("b", 2).description == "{b} 2 {c}")
  }
}
