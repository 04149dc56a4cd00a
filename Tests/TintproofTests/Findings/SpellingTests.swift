import Testing
import Tintproof

@Suite struct SpellingTests {
  @Test(
    arguments: [
      ("primry", "primary"), ("pirmary", "primary"), ("ON_PRIMRY", "onPrimary"), ("txet", "text"),
      ("secondary", nil), ("tone", nil), ("", nil),
    ] as [(String, String?)])
  func findsTheNameThatWasMeant(typed: String, meant: String?) {
    #expect(Spelling.nearest(to: typed, in: ["primary", "onPrimary", "text"]) == meant)
  }

  @Test func doesNotCompareVeryLongNames() {
    let long = String(repeating: "a", count: 300_000)
    #expect(Spelling.nearest(to: long + "b", in: [long]) == nil)
  }

  @Test func aFindingNeverCarriesAControlCharacter() {
    let finding = Finding(
      severity: .error, code: .syntax, message: "a\u{1b}[2J\nb", help: "\u{9b}\u{202e}é",
      location: FileLocation(path: "x\r.json", line: 1, column: 2))
    #expect(finding.description == "x␍.json:1:2: error: a␛[2J␊b; ��é")
  }
}
