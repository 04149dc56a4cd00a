import TestSupport
import Testing
import TintproofTesting
import TintproofUI

@MainActor
struct TextAreaTests {
  /// With the border, padding and gutter, a row holds ten columns.
  private func screen(_ text: Box<String>, width: Int = 16) -> TestScreen {
    TestScreen(TextArea("Notes", text: text.binding, rows: 3), size: Size(width: width, height: 5))
  }

  private func rows(of screen: TestScreen) -> [String] {
    screen.text.split(separator: "\n")[1...3].map {
      $0.dropFirst().dropLast(3).split(separator: " ").joined(separator: " ")
    }
  }

  @Test(arguments: [
    ("roll back the deploy", ["roll back", "the deploy", ""]),
    ("abcdefghijkl\r\nm", ["abcdefghij", "kl", "m"]),
    ("a日本語日本語", ["a日本語日", "本語", ""]),
  ])
  func textWraps(text: String, expected: [String]) {
    #expect(rows(of: screen(Box(text))) == expected)
  }

  nonisolated static let edits: [(keys: [Key], result: String)] = [
    ([.up, .up, "!"], "abcde!f\ng\nhijkl"), ([.up, .enter], "abcdef\ng\n\nhijkl"),
    ([.shift(.up), .backspace], "abcdef\ng"), ([.control("a"), .backspace], "abcdef\nghijkl"),
    ([.pageUp, .control("k")], "abcde\ng\nhijkl"),
  ]

  @Test(arguments: edits)
  func keysEdit(keys: [Key], result: String) {
    let text = Box("abcdef\ng\nhijkl")
    let screen = screen(text)
    for key in keys { screen.press(key) }
    #expect(text.value == result)
  }

  @Test func aPasteKeepsItsLinesAndAClickFindsThemWhenScrolled() {
    let text = Box("")
    let screen = screen(text)
    screen.paste("a\r\nb\rc\nd")
    #expect(rows(of: screen) == ["b", "c", "d"])
    screen.click(at: Point(x: 9, y: 1))
    screen.type("!")
    #expect(text.value == "a\nb!\nc\nd")
  }

  @Test(arguments: 8...13)
  func theCursorStaysInSightUnderAnyKeys(width: Int) throws {
    var generator = SeededGenerator(seed: UInt64(width))
    let keys: [Key] = [
      "a", "日", "👍", "\u{301}", .space, .space, .enter, .up, .down, .left, .backspace, .pageUp,
      .shift(.down), .control("w"), .control("y"),
    ]
    let screen = screen(Box(""), width: width)
    for _ in 0..<150 {
      screen.press(try #require(keys.randomElement(using: &generator)))
      let cursor = try #require(screen.frame.cursor).position
      #expect((1...3).contains(cursor.y) && (2..<width - 2).contains(cursor.x))
    }
  }

  @Test func aTabGoesToTheNextStopOfItsRow() {
    let text = Box("a\tb\tc\n日本\td")
    let screen = screen(text, width: 26)
    #expect(screen.frame.lines[1].contains(" a       b       c "))
    #expect(screen.frame.lines[2].contains(" 日本    d "))
    #expect(screen.frame.cursor?.position == Point(x: 2 + 9, y: 2))
    screen.click(at: Point(x: 2 + 5, y: 1))
    screen.type("!")
    screen.click(at: Point(x: 2 + 16, y: 1))
    screen.type("?")
    #expect(text.value == "a!\tb\t?c\n日本\td")
  }

  @Test func tabStopsStartAgainOnAWrappedRow() {
    let screen = screen(Box("a\tbcd\te"))
    #expect(rows(of: screen) == ["a", "bcd e", ""])
    #expect(screen.frame.lines[2].contains(" bcd     e "))
  }
}
