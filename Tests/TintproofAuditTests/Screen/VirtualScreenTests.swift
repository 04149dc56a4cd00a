import TestSupport
import Testing
import Tintproof
import TintproofAudit
import TintproofViews

/// In these tests `^` stands for ESC, and `|` separates rows.
struct VirtualScreenTests {
  private func screen(after output: String) throws -> VirtualScreen {
    var screen = VirtualScreen(size: Size(width: 10, height: 3))
    screen.palette = .init(background: .white, foreground: .black)
    try screen.feed(output.utf8.map { $0 == UInt8(ascii: "^") ? 0x1b : $0 })
    return screen
  }

  static let drawings: [(String, String)] = [
    ("ab^[2;3Hc^[Ad^[9;99He", "ab d|  c|         e"),
    ("a^7^[3;1Hb^8c", "ac||b"),
    ("0123456789ab", "0123456789|ab|"),
    ("0123456789\r\na", "0123456789|a|"),
    ("^[?7l0123456789ab", "012345678b||"),
    ("abcdef^[3G^[K", "ab||"), ("abcdef^[3G^[1K", "   def||"), ("abcdef^[2G^[2X", "a  def||"),
    ("abcdef^[2G^[2P", "adef||"), ("0123456789^[2G^[2@", "0  1234567||"),
    ("abc^[G^[4hx", "xabc||"), ("a^[3b", "aaaa||"), ("a\tb^[Z^[Zc", "c       b||"),
    ("a\r\nb\r\nc\r\nd", "b|c|d"), ("a\r\nb\r\nc^[1;2r^[2;1H\nd", "b|d|c"),
    ("a\r\nb\r\nc^[2H^[L", "a||b"), ("a\r\nb\r\nc^[H^[M", "b|c|"), ("a^M", "|a|"),
    ("a\r\nb\r\nc^[2H^[J", "a||"), ("a^[?1049hxyz^[?1049lb", "ab||"),
    ("^)0^(0lqk^(Bq\u{e}x\u{f}x", "┌─┐q│x||"), ("\u{e}x", "x||"),
    ("^[20ha\nb", "a|b|"), ("^[3g^c\ta", "        a||"), ("^[?1047ha^[?1047l^[?47h", "||"),
    ("^]P1ff0000a^]Rb", "ab||"),
    ("012345678漢", "012345678|漢|"), ("漢字^[2Gx", " x字||"),
    ("e\u{301}👍🏽🇯🇵❤️^[8Gx", "e\u{301}👍🏽🇯🇵❤️x||"),
    ("^]0;title\u{7}a^]8;;x^\\b^Pq#0^\\c^_G^\\d", "abcd||"),
  ]

  @Test(arguments: drawings)
  func draws(output: String, expected: String) throws {
    #expect(try screen(after: output).lines.joined(separator: "|") == expected)
  }

  static let colors: [(String, CellColor)] = [
    ("31", .indexed(1)), ("97", .indexed(15)), ("38;5;99", .indexed(99)), ("38:5:99", .indexed(99)),
    ("38;2;1;2;3", .rgb("#010203")), ("38:2:1:2:3", .rgb("#010203")),
    ("38:2::1:2:3", .rgb("#010203")), ("31;58;2;0;0;0;4:3", .indexed(1)),
    ("31;38;5;256", .indexed(1)), ("31;", .terminalDefault), ("31m^[>4;0", .indexed(1)),
  ]

  @Test(arguments: colors)
  func readsColors(codes: String, expected: CellColor) throws {
    #expect(try screen(after: "^[\(codes)mx")[.zero].rendition.foreground == expected)
  }

  @Test func erasesWithTheBackground() throws {
    #expect(try screen(after: "^[44m^[2J")[Point(x: 9, y: 2)].rendition.background == .indexed(4))
  }

  @Test(arguments: ["", "^[?7l", "^[4h", "^[4h^[?7l", "^[1;2r", "^[1;2r^[3H"], ["x", "漢"])
  func repeatingIsWritingAgain(modes: String, glyph: String) throws {
    for column in [1, 2, 9, 10] {
      for count in [1, 3, 4, 5, 9, 10, 11, 29] {
        let start = "0123456789字字字\(modes)^[\(column)G\(glyph)"
        let repeated = try screen(after: start + "^[\(count)b!")
        let written = try screen(after: start + String(repeating: glyph, count: count) + "!")
        #expect(repeated.lines == written.lines, "\(count) from column \(column)")
      }
    }
  }

  @Test func answersQueries() throws {
    let replies = try screen(after: "ab^[6n^]11;?\u{7}^[c").replies
    let expected = "\u{1b}[1;3R\u{1b}]11;rgb:ffff/ffff/ffff\u{1b}\\\u{1b}[?62;22c"
    #expect(String(decoding: replies, as: UTF8.self) == expected)
  }

  @Test func dropsBytesThatAreNotUTF8() throws {
    var screen = VirtualScreen(size: Size(width: 9, height: 1))
    try screen.feed([0x61, 0xe6, 0xbc, 0x62, 0xff, 0xed, 0xa0, 0x80, 0xe0, 0x81, 0x81, 0x63])
    #expect(screen.lines == ["abc"])
  }

  @Test func noRowOutgrowsTheScreen() throws {
    var random = SeededGenerator(seed: 4)
    let texts = ["a", "漢", "\u{fe0f}", "❤", "\n", "\t", "\u{1b}7", "\u{1b}8", "\u{1b}M"]
    let numbers = ["", "0", "1", "2", "4", "2;3", "999999999", "?6", "?7", "?1049", "44"]
    var screen = VirtualScreen(size: Size(width: 5, height: 4))
    screen.scansBeforeOverwriting = true
    for step in 0..<8000 {
      let command = "\u{1b}[" + numbers.randomElement(using: &random)!
      try screen.feed(
        command.utf8 + ["ABCDEFGHIJKLMPSTXZ@bdghlmr".utf8.randomElement(using: &random)!])
      try screen.feed(texts.randomElement(using: &random)!.utf8)
      if step.isMultiple(of: 50) {
        try screen.resize(
          to: Size(
            width: .random(in: 1...6, using: &random), height: .random(in: 1...4, using: &random)))
      }
      try #require(screen.lines.count == screen.size.height)
      try #require(screen.lines.allSatisfy { $0.count <= screen.size.width })
    }
  }
}
