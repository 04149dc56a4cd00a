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
    #expect(Text("\u{1b}[2J\u{7}\u{9b}\t\u{7f}\r").lines(10) == ["␛[2J␇\u{fffd}  ␡␍"])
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

  @Test func anInterpolatedTextKeepsItsStyles() {
    let frame = Text("x \(Text("y").bold()) \(2) \("z")").rendered(size: Size(width: 7, height: 1))
    #expect(frame.lines == ["x y 2 z"])
    let bold = (0..<7).filter { frame.style(at: Point(x: $0, y: 0))?.attributes == .bold }
    #expect(bold == [2])
  }

  @Test func anAppsOwnInterpolationsStillApply() {
    let missing: Int? = nil
    #expect(Text("\(5, unit: "ms")").string == "5 ms")
    #expect(Text("at \(Point(x: 1, y: 2))").string == "at 1,2")
    #expect(Text("\(missing, default: "none")").string == "none")
  }

  @Test func aTabMovesToTheNextTabStop() {
    #expect(Text("a\tb\n日本\tc\td").lines(17, 2) == ["a       b        ", "日本    c       d"])
    #expect((Text("12345678") + Text("\tx").bold()).lines(17) == ["12345678        x"])
    #expect(Text("abc\tdefg").lines(9, 2) == ["abc      ", "defg     "])
    #expect(Text("\tabcdef").lineLimit(1).lines(11) == ["        ab…"])
  }
}

extension DefaultStringInterpolation {
  fileprivate mutating func appendInterpolation(_ value: Int, unit: String) {
    appendLiteral("\(value) \(unit)")
  }

  fileprivate mutating func appendInterpolation(_ point: Point) {
    appendLiteral("\(point.x),\(point.y)")
  }
}
