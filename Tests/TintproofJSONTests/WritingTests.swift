import TestSupport
import Testing
import TintproofJSON

@Suite struct JSONWritingTests {
  @Test func writesInOrder() {
    let value: JSONValue = ["z": [1, .number(4.5), .number(.nan)], "a": [:], "m": true]
    #expect(value.text(indented: false) == #"{"z":[1,4.5,null],"a":{},"m":true}"#)
    #expect(
      value.text()
        == "{\n  \"z\": [\n    1,\n    4.5,\n    null\n  ],\n  \"a\": {},\n  \"m\": true\n}")
  }

  @Test func escapesWhatATerminalWouldObey() {
    #expect(JSONValue.quoted("é\"\\\n\u{1b}\u{9b}\u{202e}") == #""é\"\\\n\u001b\u009b\u202e""#)
  }

  @Test(arguments: [true, false]) func anyValueReadsBack(indented: Bool) throws {
    var random = SeededGenerator(seed: 2)
    for _ in 0..<300 {
      let value = value(depth: 3, using: &random)
      let document = JSONDocument(value.text(indented: indented), dialect: .strict)
      #expect(document.problems == [])
      #expect(document.root.map(JSONValue.init) == value)
    }
  }

  private func value(depth: Int, using random: inout SeededGenerator) -> JSONValue {
    let count = Int.random(in: 0...4, using: &random)
    let scalars = (0..<count).compactMap { _ in
      Unicode.Scalar(
        UInt32.random(in: 0...(Bool.random(using: &random) ? 0xa0 : 0x1ffff), using: &random))
    }
    let text = String(String.UnicodeScalarView(scalars))
    let number = Double(bitPattern: random.next())
    return switch Int.random(in: 0..<(depth > 0 ? 5 : 3), using: &random) {
    case 0: .string(text)
    case 1: number.isFinite ? .number(number) : .null
    case 2: .integer(count - 2)
    case 3: .array((0..<count).map { _ in value(depth: depth - 1, using: &random) })
    default: .object((0..<count).map { _ in .init(text, value(depth: depth - 1, using: &random)) })
    }
  }
}
