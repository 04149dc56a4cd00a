import TestSupport

/// Makes repeatable random Markdown.
struct MarkdownGenerator {
  private static let prefixes: [String] = [
    "", "", "", "", "", "> ", ">", "- ", "* ", "1. ", "2) ", "  ", "   ", "    ", "  - ", "> - ",
  ]
  private static let lines: [String] = [
    "", "", "", "", "```", "```swift", "~~~", "***", "===", "<div>", "<!-- note -->",
    "\n[one]: /first 'Title'\n", "\n[Two]: <second>\n", "\n| a | b |\n|:--|--:|",
  ]
  private static let words: [String] = [
    "word", "two words", "é日本", "*", "**", "*em*", "**strong**", "_", "__under__", " ~~gone~~ ",
    "`code`", "[", "]", "[one]", "[text][two]", "](/url)", "![alt](/a.png \"Title\")", "<b>", "\\*",
    "&amp;", "&#x41;", "<https://example.com>", " www.example.com/a ", " name@example.com ", " | ",
    " ", " ", " ", "(", ")", ".",
  ]

  private var random: SeededGenerator

  init(seed: UInt64) {
    random = SeededGenerator(seed: seed)
  }

  mutating func document() -> String {
    (0..<number(in: 1...14)).map { _ in line() + "\n" }.joined()
  }

  mutating func number(in range: ClosedRange<Int>) -> Int {
    Int.random(in: range, using: &random)
  }

  private mutating func line() -> String {
    let prefix = pick(Self.prefixes)
    guard number(in: 0...2) > 0 else { return prefix + pick(Self.lines) }
    let text = (0..<number(in: 0...7)).map { _ in pick(Self.words) }.joined()
    return prefix + pick(["a ", "b", "**c** ", "## "]) + text
  }

  private mutating func pick(_ choices: [String]) -> String {
    choices[number(in: 0...choices.count - 1)]
  }
}
