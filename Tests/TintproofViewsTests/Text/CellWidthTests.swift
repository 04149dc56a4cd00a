import Testing
import TintproofViews

struct CellWidthTests {
  @Test(arguments: [
    (0, "\0\t\r\n\u{1b}\u{7f}\u{9b}\u{301}\u{200b}\u{202e}\u{2028}\u{feff}"),
    (1, "a ~é\u{a0}\u{ad}e\u{301}─╭▌✓…⠹❤©ｱبक्\u{e0b0}\u{10ffff}❤\u{fe0e}a\u{fe0f}"),
    (2, "漢あ한Ａ\u{3000}\u{1112}\u{1161}\u{11ab}\u{20000}😀\u{1fae8}"),
    (2, "❤️👍🏽☝🏽🇯🇵👨‍👩‍👧🏳️‍🌈1️⃣हिन्दी"),
  ])
  func width(expected: Int, characters: String) {
    for character in characters {
      #expect(character.cellWidth == expected, "\(character.unicodeScalars.map(\.value))")
    }
  }
}
