import TestSupport
import Testing
import Tintproof
import TintproofVT
import TintproofViews

/// Parses each chunk in turn, then flushes as after a timeout. `^[` stands for ESC.
func parse(_ chunks: String...) -> [Input] {
  parse(bytes: chunks.map { Array($0.replacing("^[", with: "\u{1b}").utf8) })
}

func parse(bytes chunks: [[UInt8]]) -> [Input] {
  var parser = InputParser()
  return chunks.flatMap { parser.feed($0) } + parser.flush()
}

struct InputParserTests {
  /// Bytes, and the keys as a hint bar names them.
  static let keys: [(String, String)] = [
    ("aZ ?", "a Z space ?"), ("é漢👍🏽🇯🇵🇫🇷e\u{301}👨‍👩‍👧", "é 漢 👍🏽 🇯🇵 🇫🇷 é 👨‍👩‍👧"),
    ("\r\n\t\u{7f}\u{8}", "enter enter tab backspace backspace"),
    ("\u{1}\u{3}\u{1a}\0\u{1c}\u{1f}", "ctrl+a ctrl+c ctrl+z ctrl+space ctrl+\\ ctrl+_"),
    ("^[[A^[[B^[[C^[[D^[[H^[[F^[[Z", "↑ ↓ → ← home end shift+tab"),
    ("^[OA^[OH^[OP^[OS^[OM^[Oq^[O2Q^[O1;5R", "↑ home f1 f4 enter 1 shift+f2 ctrl+f3"),
    ("^[[1;2A^[[1;3B^[[1;5C^[[1;8D^[[1;9A", "shift+↑ alt+↓ ctrl+→ ctrl+alt+shift+← alt+↑"),
    ("^[[1~^[[2~^[[3~^[[4~^[[5~^[[6~^[[3;5~", "home ins del end pgup pgdn ctrl+del"),
    ("^[[11~^[[15~^[[17~^[[21~^[[23~^[[24;2~^[[34~", "f1 f5 f6 f10 f11 shift+f12 f20"),
    ("^[[7~^[[8$^[[3^^[[5@", "home shift+end ctrl+del ctrl+shift+pgup"),
    ("^[[a^[Od^[^[[B^[[[A^[[[E", "shift+↑ ctrl+← alt+↓ f1 f5"),
    ("^[[97;5u^[[13;2u^[[27u^[[97;2u^[[49:33;2u", "ctrl+a shift+enter esc A !"),
    ("^[[27;5;13~^[[27;6;65~^[[97;1:3u^[[57358u", "ctrl+enter ctrl+shift+a"),
    ("^[[27;2;13~^[[27;3;13~^[\u{1f}^[_^[/", "shift+enter alt+enter ctrl+alt+_ alt+_ alt+/"),
    ("^[[57400u^[[57410u^[[57414u^[[57399;2u^[[57417;5u^[[57426u", "1 / enter 0 ctrl+← del"),
    ("^[[57376u^[[57398u^[[57427u^[[57441;2u", "f13 f35"),
    ("^[[100:68;6u^[[49:33;6u^[[27;6;33~^[[233::50;3u", "ctrl+shift+d ctrl+! ctrl+! alt+é"),
    ("^[[97:155;2u^[[1089::155;5u^[[?0u^[[>4;0mq", "q"),
    ("^[b^[\u{7f}^[\r^[éx^[\u{1}", "alt+b alt+backspace alt+enter alt+é x ctrl+alt+a"),
    ("^[[\r^[O\r^[]x", "alt+[ enter alt+O enter alt+] x"),
    ("^[[99~^[[?2026;2$y^[[12;40R^[[201~^[]52;c;aGk=\u{7}\u{9b}q", "q"),
    ("^[[1;\u{3}^[]11;rgb\u{3}^[[1^[[A", "ctrl+c ctrl+c ↑"),
    ("^[[99999999999999999999~^[[55296u^[[1114112u^[[1;0Aq", "↑ q"),
  ]
  static let unfinished: [(String, String)] = [
    ("^[", "esc"), ("^[^[", "esc esc"), ("^[^[^[", "esc esc esc"), ("^[[", "alt+["),
    ("^[O", "alt+O"), ("^[]", "alt+]"), ("^[[1;", ""), ("^[]11;rgb:00", ""), ("漢", "漢"),
  ]
  static let reports: [(String, Input)] = [
    ("^[[<0;1;1M", mouse(.press, 0, 0)), ("^[[<0;300;20m", mouse(.release, 299, 19)),
    ("^[[<32;5;6M", mouse(.drag, 4, 5)), ("^[[<64;2;3M", mouse(.scrollUp, 1, 2)),
    ("^[[<85;2;3M", mouse(.scrollDown, 1, 2, [.shift, .control])),
    ("^[[<2;3;4M^[[<34;4;4M^[[<2;4;4m", mouse(.rightClick, 2, 3)),
    ("^[[<35;7;8M", mouse(.move, 6, 7)), ("^[[MC'(", mouse(.move, 6, 7)),
    ("^[[<66;1;2M", mouse(.scrollLeft, 0, 1)), ("^[[<71;1;2M", mouse(.scrollRight, 0, 1, .shift)),
    ("^[[<1;1;1M^[[<128;1;1M^[[<0;1M^[[<8;0;0M", mouse(.press, 0, 0, .alt)),
    ("^[[M !\"", mouse(.press, 0, 1)), ("^[[M#*+", mouse(.release, 9, 10)),
    ("^[]11;rgb:ffff/8080/0000^[\\", .color("#ff8000", of: .background)),
    ("^[]10;rgb:f/8/000\u{7}", .color("#ff8800", of: .foreground)),
    ("^[]11;rgba:11/22/33/ee\u{7}", .color("#112233", of: .background)),
    ("^[]4;256;rgb:0/0/0\u{7}^[]4;12;rgb:5c/5c/ff\u{7}", .color("#5c5cff", of: .palette(12))),
    ("^[]11;rgb:1/2\u{7}^[]11;rgb://\u{7}^[]11;?\u{7}^[[?62;22c", .deviceAttributes),
    ("^[[?5u", .keyProtocol(.kitty)), ("^[[>4;1m", .keyProtocol(.modifyOtherKeys)),
    ("^[[?997;1n", .appearance(.dark)), ("^[[?997;2n", .appearance(.light)),
    ("^[[200~a\r\nb\rc\n\n^[[A\u{3}^[^[[201~", .event(.paste("a\nb\nc\n\n\u{1b}[A\u{3}\u{1b}"))),
  ]

  static func mouse(_ action: Mouse.Action, _ x: Int, _ y: Int, _ held: Key.Modifiers = []) -> Input
  {
    .event(.mouse(Mouse(action, at: Point(x: x, y: y), modifiers: held)))
  }

  @Test(arguments: keys + unfinished)
  func readsKeys(bytes: String, names: String) {
    let read = parse(bytes).map { if case .event(.key(let key)) = $0 { "\(key)" } else { "\($0)" } }
    #expect(read.joined(separator: " ") == names)
  }

  @Test(arguments: reports)
  func readsReports(bytes: String, expected: Input) {
    #expect(parse(bytes) == [expected])
  }

  @Test(arguments: unfinished.map(\.0))
  func waitsOnWhatIsUnfinished(bytes: String) {
    var parser = InputParser()
    _ = parser.feed(bytes.replacing("^[", with: "\u{1b}").utf8)
    #expect(parser.timeout != nil)
    _ = parser.flush()
    #expect(parser.timeout == nil)
  }

  @Test(arguments: [
    ("^[[", "<65;12;5M"), ("^[[", "200~a^[[201~"), ("^[[", "A"), ("^[O", "P"),
    ("^[]", "11;rgb:0/0/0\u{7}"), ("^[[?5u^[", "[A"),
  ])
  func aSequenceOutlastsAPauseOnASlowLink(start: String, rest: String) throws {
    var parser = InputParser()
    var inputs = parser.feed(start.replacing("^[", with: "\u{1b}").utf8)
    if try #require(parser.timeout) <= .milliseconds(200) { inputs += parser.flush() }
    inputs += parser.feed(rest.replacing("^[", with: "\u{1b}").utf8)
    #expect(inputs == parse(start + rest))
  }

  @Test func asciiNeedsNoWait() {
    var parser = InputParser()
    #expect(parser.feed("t".utf8) == [.key("t")])
    #expect(parser.timeout == nil)
  }

  @Test func escapeBeforeAReportIsItsOwnKey() {
    #expect(parse("^[^[[?1;2c") == [.key(.escape), .deviceAttributes])
    #expect(parse("^[^[[200~x^[[201~") == [.key(.escape), .event(.paste("x"))])
  }

  @Test func brokenUTF8SwallowsNothing() {
    let bytes: [UInt8] = [0xff, 0x61, 0xe6, 0xbc, 0x62, 0x80, 0xc0, 0xaf, 0xed, 0xa0, 0x80, 0x0d]
    #expect(parse(bytes: [bytes]) == [.key("a"), .key("b"), .key(.enter)])
  }

  @Test func cutsMakeNoDifference() {
    // The one exception is a combining mark that arrives after its ASCII letter was reported.
    let samples = (Self.keys.map(\.0) + Self.reports.map(\.0)).map {
      Array($0.replacing("^[", with: "\u{1b}").replacing("e\u{301}", with: "\u{e9}").utf8)
    }
    var generator = SeededGenerator(seed: 1)
    for _ in 0..<20 {
      let bytes = Array(samples.shuffled(using: &generator).joined())
      let cuts = [0] + bytes.indices.filter { _ in .random(using: &generator) } + [bytes.count]
      let chunks = zip(cuts, cuts.dropFirst()).map { Array(bytes[$0..<$1]) }
      #expect(parse(bytes: chunks) == parse(bytes: [bytes]))
    }
  }

  @Test func recoversFromAnyJunk() {
    let likely = Array("\u{1b}\u{1b}\u{1b}[[]O<?;:~$uMm0123499/rgb\u{7}\\".utf8)
    var generator = SeededGenerator(seed: 2)
    var parser = InputParser()
    for _ in 0..<1_000 {
      let junk = (0..<40).map { _ in
        Int.random(in: 0..<8, using: &generator) == 0
          ? UInt8.random(in: 0...255, using: &generator)
          : likely[.random(in: likely.indices, using: &generator)]
      }
      _ = parser.feed(junk) + parser.flush()
      #expect(parser.feed("q".utf8) == [.key("q")], "after \(junk)")
    }
  }

  @Test func endlessSequencesAreDropped() {
    let digits = String(repeating: "1", count: 10_000)
    #expect(parse("^[[", digits, "A^[]", digits, "\u{7}q") == [.key("q")])
  }
}
