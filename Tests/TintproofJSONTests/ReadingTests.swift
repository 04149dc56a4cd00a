import Foundation
import TestSupport
import Testing
import TintproofJSON

@Suite struct JSONReadingTests {
  @Test(.enabled(if: Checkout.hasShared, "needs JSONTestSuite in ../shared/corpus/json"))
  func strictModeAgreesWithJSONTestSuite() throws {
    let folder = Checkout.shared + "/corpus/json"
    let names = try FileManager.default.contentsOfDirectory(atPath: folder)
    #expect(names.count == 281)
    for name in names {
      let bytes = Array(try Data(contentsOf: URL(filePath: "\(folder)/\(name)")))
      let isAccepted = JSONDocument(bytes: bytes, dialect: .strict).problems.isEmpty
      #expect(isAccepted == name.hasPrefix("y_"), "\(name)")
    }
  }

  @Test func keepsOrderDuplicatesAndRanges() throws {
    let document = JSONDocument(#"{"b": [1, true], "a": "\u00e9\ud83d\ude00", "b": null}"#)
    let members = try #require(document.root?.members)
    #expect(members.map(\.key) == ["b", "a", "b"])
    #expect(members[1].value.string == "é😀")
    #expect(document.source.text(in: members[0].value.range) == "[1, true]")
    #expect(document.source.text(in: members[1].keyRange) == #""a""#)
  }

  @Test(arguments: [
    "// note\n{\"a\": /* b */ 1}", #"{"a": 1,}"#, "{\u{a0}\"a\": 1}", "{\"a\": 1} // end",
  ])
  func onlyTheLenientDialectAllows(text: String) {
    #expect(JSONDocument(text).problems == [])
    #expect(JSONDocument(text).root?["a"]?.number == 1)
    #expect(JSONDocument(text, dialect: .strict).problems != [])
  }

  @Test(arguments: [String.Encoding.utf8, .utf16LittleEndian, .utf16BigEndian], ["", "\u{feff}"])
  func readsEveryEncoding(encoding: String.Encoding, mark: String) throws {
    let data = try #require((mark + "{\r\n\"a\": \"é😀\"}").data(using: encoding))
    #expect(JSONDocument(bytes: Array(data)).root?["a"]?.string == "é😀")
  }

  @Test(arguments: [
    ("{'a': 1}", "single", #"write "a""#),
    ("{“a”: 1}", "curly", #"write "a""#),
    ("{a: 1}", "key needs quotes", #"write "a""#),
    (#"{"a": #D9480F}"#, "value needs quotes", ##"write "#D9480F""##),
    (#"{"a": rgb(1, 2, 3), "b": 1}"#, "value needs quotes", #"write "rgb(1, 2, 3)""#),
    (#"{"a": 1 "b": 2}"#, "comma is missing", "add ','"),
    (#"{"a": 1,, "b": 2}"#, "two commas", "remove"),
    (#"{"a" = 1}"#, "':'", "write ':'"),
    (#"{"a": True}"#, "lower case", "write true"),
    (#"{"a": .5}"#, "numbers", "write 0.5"),
    (#"{"a": "C:\dir"}"#, "escape", #"\\"#),
    (#"{"a": 1}}"#, "more text", "remove"),
  ])
  func reportsAnErrorAndContinues(text: String, message: String, help: String) throws {
    let document = JSONDocument(text)
    try #require(document.problems.count == 1)
    #expect(document.problems[0].message.contains(message))
    #expect(document.problems[0].help?.contains(help) == true)
    #expect(document.root?["a"] != nil)
  }

  @Test func everyCutOffFileIsRefused() {
    let bytes = Array(#"{"a": [1.5, true, "é\u00e9"], "b": {"c": null}}"#.utf8)
    for count in 1..<bytes.count {
      let document = JSONDocument(bytes: Array(bytes[..<count]))
      #expect(document.problems.last?.message == "the file ends before its JSON does", "\(count)")
    }
  }

  @Test func textThatIsNotUTF8IsNamed() {
    let problems = JSONDocument(bytes: Array(#"["Caf"#.utf8) + [0xe9] + #""]"#.utf8).problems
    #expect(problems.map(\.help) == ["save the file as UTF-8"])
  }

  @Test(arguments: [(64, false), (65, true), (1_000_000, true)])
  func limitsDepth(depth: Int, isRefused: Bool) {
    let text = String(repeating: "[", count: depth) + String(repeating: "]", count: depth)
    #expect(JSONDocument(text).problems.map(\.isLimit) == (isRefused ? [true] : []))
  }

  /// The text has five items: an array, its bracket and three numbers.
  @Test(arguments: [(3_999_995, false), (3_999_996, true)])
  func limitsItems(earlierItems: Int, isRefused: Bool) {
    let problems = JSONDocument(bytes: Array("[1, 2, 3]".utf8), earlierItems: earlierItems).problems
    #expect(problems.map(\.isLimit) == (isRefused ? [true] : []))
    #expect(problems.allSatisfy { $0.message.contains("limit of 4000000") })
  }

  @Test(arguments: ["\n", "\r\n", "\r"])
  func findsLinesAndColumns(lineBreak: String) throws {
    let document = JSONDocument("{\(lineBreak)\(lineBreak) \"é😀\": \"ü\"\(lineBreak)}")
    let root = try #require(document.root)
    var lines = LineFinder(document.source)
    let position = lines.position(of: try #require(root["é😀"]).range)
    #expect((position.line, position.column, position.length) == (3, 8, 3))
    #expect(position.lineText == " \"é😀\": \"ü\"")
    #expect(lines.position(of: root.range).line == 1)
  }

  @Test func countsLinesOfAnyLengthAndEnding() {
    var random = SeededGenerator(seed: 2)
    for endings in [["\n"], ["\n", "\r\n", "\r"]] {
      // The second byte of "Ċ" is a line feed with its top bit set.
      let texts = (0..<200).map { _ in
        String(repeating: "Ċ", count: .random(in: 0...9, using: &random)) + "x"
      }
      let lines = texts.map { $0 + endings.randomElement(using: &random)! }
      var finder = LineFinder(SourceText(decoding: Array(lines.joined().utf8)))
      for number in stride(from: 1, through: 200, by: 7) {
        let text = texts[number - 1]
        let last = lines[..<(number - 1)].joined().utf8.count + text.utf8.count - 1
        let position = finder.position(of: last..<last + 1)
        #expect((position.line, position.column, position.lineText) == (number, text.count, text))
      }
    }
  }

  @Test func countsMoreBlankLinesThanAByteCanHold() {
    var finder = LineFinder(SourceText(decoding: Array(repeating: 0x0a, count: 1_000)))
    #expect(finder.line(at: 1_000) == 1_001)
  }

  /// The parser has fast paths for the usual spacing and for text without escapes.
  @Test func spacingAndEscapesDoNotChangeWhatIsRead() throws {
    var random = SeededGenerator(seed: 3)
    let spaces = ["", "", " ", "\n  ", "\r\n\t", " /* , \" */ ", "// \"\n"]
    let tokens = #"{ "a" : "b" , "" : [ "c" , "" , 1 , "d" , { } , ] , "e" : { "f" : null , } }"#
      .split(separator: " ")
    let expected: JSONValue = ["a": "b", "": ["c", "", 1, "d", [:]], "e": ["f": .null]]
    for _ in 0..<300 {
      let spelt = tokens.map { token in
        guard token.count == 3, Bool.random(using: &random) else { return String(token) }
        return "\"\\u00\(String(Array(token.utf8)[1], radix: 16))\""
      }
      let text = spelt.map { spaces.randomElement(using: &random)! + $0 }.joined()
      let document = JSONDocument(text)
      let root = try #require(document.root, "\(text)")
      #expect(document.problems.isEmpty && JSONValue(root) == expected, "\(text)")
      let ranges = root.members?.prefix(2).flatMap { [$0.keyRange, $0.value.range] }.prefix(3)
      #expect(ranges?.map(document.source.text) == [spelt[1], spelt[3], spelt[5]], "\(text)")
    }
  }

  @Test func damagedTextGivesAValueOrAProblemWithAPlace() {
    var random = SeededGenerator(seed: 1)
    let sound = Array(#"{"a": [1e3, -0.5, true, "é\n\u00e9"], /* c */ "b": {"“": null}} // d"#.utf8)
    for _ in 0..<3_000 {
      var bytes = sound
      for _ in 0..<3 {
        bytes[Int.random(in: bytes.indices, using: &random)] =
          Bool.random(using: &random)
          ? sound.randomElement(using: &random) ?? 0 : .random(in: 0...255, using: &random)
      }
      let document = JSONDocument(
        bytes: Array(bytes.prefix(Int.random(in: 0...120, using: &random))))
      var lines = LineFinder(document.source)
      #expect(document.root != nil || !document.problems.isEmpty)
      #expect(document.problems.allSatisfy { lines.position(of: $0.range).column >= 1 })
    }
  }
}
