import Testing
import Tintproof
import TintproofTesting
import TintproofViews

@MainActor
struct TextTests {
  @Test(arguments: [
    ("one two three", 7, ["one two", "three  "]),
    ("abcdefghij", 4, ["abcd", "efgh", "ij  "]),
    ("a\r\n\nb", 1, ["a", " ", "b"]),
    ("漢字漢字", 5, ["漢字 ", "漢字 "]),
    ("one two three four", 7, ["one two", "three …"]),
    ("e\u{301}e\u{301}e\u{301}", 2, ["e\u{301}…"]),
  ])
  func wrapsAndTruncatesByCharacter(text: String, width: Int, expected: [String]) {
    #expect(Text(text).lines(width, expected.count) == expected)
  }

  @Test(arguments: ["❤️", "👍🏽", "🇯🇵", "हिन्दी", "漢", "a\u{200b}b", "\u{301}"])
  func bordersStayStraight(text: String) {
    let frame = Text(text).frame(width: 8).border().rendered(size: Size(width: 10, height: 3))
    #expect(frame.character(at: Point(x: 9, y: 1)) == "│")
    #expect(frame.lines[1].cellWidth == 10)
  }

  @Test func halfOfAWideCharacterBecomesASpace() {
    let covered = Text("漢字").overlay(alignment: .leading) { Text("|").padding(Insets(leading: 1)) }
    #expect(covered.lines(4) == [" |字"])
    #expect(Text("漢字").overlay(alignment: .leading) { Text("|") }.lines(4) == ["| 字"])
  }

  @Test func controlCharactersNeverReachAFrame() {
    #expect(Text("\u{1b}[2J\u{7}\u{9b}\t\u{7f}\r").lines(9) == ["␛[2J␇\u{fffd} ␡␍"])
    #expect(Text("a\u{202e}b").lines(2) == ["ab"])
  }

  @Test func asciiTerminalsGetOnlyASCII() {
    let lines = Text("é漢→").border().lines(6, 3, ViewOptions(glyphSet: .ascii))
    #expect(lines[0] == "+----+")
    #expect(lines.joined().utf8.allSatisfy { $0 < 0x80 })
  }

  @Test func typeStylesComeFromTheTheme() {
    var theme = Theme.standard
    theme.typography.title = TypeStyle(italic: true, letterCase: .upper, tracking: 1)
    let frame = Text("ab").textStyle(.title).theme(theme).rendered(size: Size(width: 3, height: 1))
    #expect(frame.lines == ["A\u{a0}B"])
    #expect(frame.style(at: .zero)?.attributes == .italic)
  }
}
