import TestSupport
import Testing
import TintproofText

struct ANSIOutputTests {
  private static let esc: String = "\u{1B}"

  /// In these tests `⎋` stands for ESC.
  private static func output(_ text: String, lineLimit: Int? = nil) -> ANSIOutput {
    ANSIOutput(text.replacing("⎋", with: esc), lineLimit: lineLimit)
  }

  private static func lines(of output: ANSIOutput) -> [ANSILine] {
    output.lineNumbers.map { output[line: $0] }
  }

  @Test(arguments: [
    ("31", ANSIStyle(foreground: .indexed(1))),
    ("01;34", ANSIStyle(foreground: .indexed(4), attributes: .bold)),
    ("97;100", ANSIStyle(foreground: .indexed(15), background: .indexed(8))),
    ("38;5;208;48;5;17", ANSIStyle(foreground: .indexed(208), background: .indexed(17))),
    ("38:5:208;3", ANSIStyle(foreground: .indexed(208), attributes: .italic)),
    ("38;2;1;2;3;9", ANSIStyle(foreground: .rgb(1, 2, 3), attributes: .strikethrough)),
    ("48:2:1:2:3;2", ANSIStyle(background: .rgb(1, 2, 3), attributes: .dim)),
    ("38:2::1:2:3;7", ANSIStyle(foreground: .rgb(1, 2, 3), attributes: .reverse)),
    ("4:3", ANSIStyle(attributes: .underline)),
    ("4;4:0", ANSIStyle()),
    ("58;2;1;3;4", ANSIStyle()),
    ("1;2;3;4;7;9;31;41;22;23;24;27;29;39;49", ANSIStyle()),
    ("1;31;", ANSIStyle()),
    ("8;5", ANSIStyle()),
    ("32;38;5;256;1", ANSIStyle(foreground: .indexed(2), attributes: .bold)),
    ("32;38;2;1", ANSIStyle(foreground: .indexed(2))),
    ("99999999999999999999999;1", ANSIStyle(attributes: .bold)),
    (">4;1", ANSIStyle()),
  ])
  func readsStyles(parameters: String, expected: ANSIStyle) {
    let line = Self.output("⎋[\(parameters)mok")[line: 0]
    #expect(line.text == "ok")
    #expect(line.runs.map(\.style) == [expected])
  }

  @Test func aStyleLastsAcrossLines() {
    let spans = Self.output("⎋[31ma\nb⎋[mc")[line: 1].spans
    #expect(spans.map(\.text) == ["b", "c"])
    #expect(spans.map(\.style.foreground) == [.indexed(1), nil])
  }

  @Test(arguments: [
    ("10%\r55%\r100%\n", "100%"),
    ("Downloading\rDone", "Doneloading"),
    ("Downloading\rDone⎋[K", "Done"),
    ("Downloading⎋[2K\rDone", "Done"),
    ("Downloading⎋[1G⎋[0KDone", "Done"),
    ("abc⎋[2Kd", "   d"),
    ("abcdef\u{8}\u{8}\u{8}⎋[1K", "    ef"),
    ("10%\u{8}\u{8}\u{8}11%", "11%"),
    ("\u{8}\u{8}a", "a"),
    ("one\r\ntwo\r\r\n", "one\ntwo"),
    ("\u{FEFF}one\n\n", "one\n"),
    ("abcd\re\u{301}👩‍💻", "e\u{301}👩‍💻d"),
    ("日本語 10%\rdone", "done語 10%"),
    ("日本語\rabc", "abc 語"),
    ("loading\r完了", "完了ing"),
    ("a日本\r語", "語 本"),
    ("abc\r✔\u{FE0F}", "✔\u{FE0F}c"),
    ("a日\u{8}⎋[K", "a "),
    ("日本\r⎋[1K", "  本"),
    ("a\tb\rxyz", "xyz     b"),
    ("0123456789\ra\tb", "a1234567b9"),
    ("e\u{301}x\ra", "ax"),
    ("done\nspinner\r⎋[K", "done"),
  ])
  func editsTheCurrentLine(written: String, expected: String) {
    #expect(Self.output(written).text == expected)
  }

  @Test func readsAManualPagesOverstrike() {
    let spans = Self.output("l\u{8}ls\u{8}s _\u{8}é_\u{8}x\u{8}x+\u{8}o")[line: 0].spans
    #expect(spans.map(\.text) == ["ls", " ", "é", "x", "o"])
    #expect(spans.map(\.style.attributes) == [.bold, [], .underline, [.bold, .underline], []])
  }

  @Test func aWideCharacterIsStruckOverWithOneBackspace() {
    let spans = Self.output("名\u{8}名_\u{8}前")[line: 0].spans
    #expect(spans.map(\.text) == ["名", "前"])
    #expect(spans.map(\.style.attributes) == [.bold, .underline])
  }

  /// The trigram is wide since Unicode 16, and the circled number is narrow among wide blocks.
  @Test(arguments: [("\u{2630}", "ab.!"), ("\u{3248}", "ab!")])
  func aCharacterCoversTheCellsThatItIsDrawnIn(character: String, expected: String) {
    let line = Self.output(character + ".!\rab")[line: 0].spans.map(\.text).joined()
    #expect(line == expected)
  }

  @Test func aCounterThatBacksUpIsNotBold() {
    #expect(Self.output("10%\u{8}\u{8}\u{8}11%")[line: 0].runs.map(\.style) == [ANSIStyle()])
  }

  @Test(arguments: [
    "⎋]0;title\u{7}", "⎋]8;;https://example.com⎋\\", "⎋]52;c;aGk=⎋\\", "⎋Pq#0;2⎋\\", "⎋_Gi=1⎋\\",
    "⎋kvim⎋\\", "⎋[2J⎋[H⎋[3A", "⎋[?1049h", "⎋[2 q", "⎋(B", "⎋7⎋c", "\u{9B}2J", "\u{9D}0;é\u{9C}",
    "\u{85}\u{0}\u{7}\u{C}\u{E}\u{7F}", "⎋[31\u{18}", "⎋]0;cut short⎋[m",
  ])
  func dropsEveryOtherEscape(escape: String) {
    let line = Self.output("a\(escape)b")[line: 0]
    #expect(line.text == "ab")
    #expect(line.runs.count == 1)
  }

  @Test(arguments: ["⎋]0;title", "⎋Pq", "⎋[38;5", "⎋"])
  func anEscapeWithNoEndStopsAtTheEndOfItsLine(escape: String) {
    #expect(Self.output("a\(escape)\nb").text == "a\nb")
  }

  @Test func anEscapeWithNoEndStopsAtTheLimit() {
    let filler = String(repeating: "x", count: ANSIOutput.escapeLengthLimit)
    #expect(ANSIOutput("a\(Self.esc)]\(filler)b").text == "ab")
  }

  @Test func aLineWithNoEndContinuesOnAnother() {
    let output = ANSIOutput(String(repeating: "x", count: ANSIOutput.lineLengthLimit + 2))
    #expect(Self.lines(of: output).map(\.bytes.count) == [ANSIOutput.lineLengthLimit, 2])
  }

  @Test func brokenUTF8BecomesReplacementCharacters() {
    var output = ANSIOutput()
    output.append(bytes: [0x61, 0xFF, 0x9B, 0xE2, 0x82])
    #expect(output.text == "a\u{FFFD}\u{FFFD}")
    output.append("b")
    #expect(output.text == "a\u{FFFD}\u{FFFD}\u{FFFD}b")
  }

  @Test func piecesGiveTheSameResultAsTheWhole() {
    let parts: [[UInt8]] =
      [
        "a", "word ", "é", "e\u{301}", "日本", "👩‍💻", "_", "\t", "\n", "\r", "\r\n", "\u{8}", "⎋", "⎋[",
        "⎋[m", "⎋[1;31m", "⎋[38;2;9;80;200m", "⎋[48:5:99m", "⎋[K", "⎋[1K", "⎋[2K", "⎋]0;t", "\u{7}",
        "⎋\\", "\u{9B}", "4m",
      ].map { Array($0.replacing("⎋", with: Self.esc).utf8) } + [
        [0xFF], [0xE2, 0x82], [0x80], [0xF0],
      ]
    var random = SeededGenerator(seed: 17)
    for _ in 0..<300 {
      var bytes: [UInt8] = []
      for _ in 0..<40 { bytes += parts[Int.random(in: parts.indices, using: &random)] }
      bytes.append(0x0A)
      var pieces = ANSIOutput()
      var rest = bytes[...]
      while !rest.isEmpty {
        let piece = rest.prefix(Int.random(in: 0...5, using: &random))
        pieces.append(bytes: piece)
        rest = rest.dropFirst(piece.count)
      }
      let whole = ANSIOutput(String(decoding: bytes, as: UTF8.self))
      #expect(Self.lines(of: pieces) == Self.lines(of: whole), "\(bytes)")
      let controls = whole.text.unicodeScalars.filter { $0.properties.generalCategory == .control }
      #expect(controls.allSatisfy { $0 == "\n" || $0 == "\t" }, "\(bytes)")
    }
  }

  @Test func aLineLimitKeepsTheLastLines() {
    var output = ANSIOutput(lineLimit: 3)
    for number in 0..<1000 { output.append("\(number)\n") }
    #expect(output.text == "997\n998\n999")
    output.append("1000")
    #expect(output.text == "998\n999\n1000")
    #expect((output.lineCount, output.droppedLineCount) == (3, 998))
    #expect(ANSIOutput("a\nb\n", lineLimit: -1).text == "b")
  }

  @Test func findsTheFirstLineThatChanged() {
    let text = (0..<700).map { "\($0)\n" }.joined()
    let earlier = ANSIOutput(text + "1%")
    var later = earlier
    #expect(later.firstLine(changedSince: earlier) == 701)
    later.append("\r2%\n" + text)
    #expect(later.firstLine(changedSince: earlier) == 700)
    #expect(ANSIOutput("0\nother\n" + text).firstLine(changedSince: earlier) == 1)
    #expect(ANSIOutput().firstLine(changedSince: earlier) == 0)
  }
}
