import Testing
import Tintproof

struct FieldValidatorTests {
  static let cases: [(FieldValidator, String, String?)] = [
    (.required, " \n", "Fill in this field."), (.required, "0", nil),
    (.optional(.email), " ", nil), (.optional(.length(min: 2)), "a", "Use at least 2 characters."),
    (.length(max: 1), "👩‍💻", nil), (.length(max: 1), "ab", "Use at most 1 character."),
    (.number(in: 0.5...2), "0,5", nil), (.number(in: 0.5...2), "0.4", "Enter 0.5 or more."),
    (.number(in: 0.5...2), "3", "Enter 2 or less."), (.number(), "nan", "Enter a number."),
    (.number(), "1,500", "Leave out the comma, or use a point for decimals."),
    (.integer(in: 1...50), " ٥٠ ", nil), (.integer(in: 1...50), "51", "Enter 50 or less."),
    (.integer(), "1.5", "Enter a whole number, in digits alone."),
    (.pattern(/[a-z]+/, message: "Letters."), "ab", nil),
    (.pattern(/[a-z]+/, message: "Letters."), "ab1", "Letters."),
    (.matching("a"), "a", nil), (.matching("a"), "", "The two entries differ."),
    (.all([.required, .email]), "", "Fill in this field."),
    (.email.message("No."), "x", "No."),
    (.custom { $0 == "root" ? "Taken." : nil }, "root", "Taken."),
  ]

  @Test(arguments: cases)
  func aRuleSaysWhatIsWrong(rule: FieldValidator, text: String, message: String?) {
    #expect(rule.problem(with: text)?.description == message)
  }

  @Test(arguments: ["ops@acme.example", "a.b+tag@mail.acme.example", "büro@münchen.example"])
  func addressesPass(text: String) {
    #expect(FieldValidator.email.problem(with: text) == nil)
  }

  @Test(arguments: [
    "", "ops", "ops@acme", "@a.b", "a@@b.c", "a..b@c.d", "a@-b.c", "a b@c.d", "a@b.c.",
  ])
  func otherTextIsNoAddress(text: String) {
    #expect(FieldValidator.email.problem(with: text) != nil)
  }

  static let numbers: [(String, Double?)] = [
    ("−2,5", -2.5), ("१२", 12), ("0,125", 0.125), ("1.500", 1.5), ("1,500", nil), ("1 2", nil),
    ("0x10", nil), ("", nil), ("-", nil), ("1.2.3", nil), (String(repeating: "9", count: 400), nil),
  ]

  @Test(arguments: numbers)
  func numbersAreReadAsTyped(text: String, number: Double?) {
    #expect(Double(typed: text) == number)
  }
}
