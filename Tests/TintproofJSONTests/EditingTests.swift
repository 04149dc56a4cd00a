import Testing
import TintproofJSON

struct EditingTests {
  /// The tables write `'` for `"`.
  private func bytes(_ text: String) -> [UInt8] { text.utf8.map { $0 == 0x27 ? 0x22 : $0 } }

  @Test(arguments: [
    ("{'a': {'b': /* x */ 0 /* y */}}", "{'a': {'b': /* x */ 1 /* y */}}"),
    ("{ 'a': { 'c': 0 } }", "{ 'a': { 'c': 0, 'b': 1 } }"),
    ("{'a':{'c':0,}}", "{'a':{'c':0,'b':1,}}"),
    ("{ 'a': {} }", "{ 'a': { 'b': 1 } }"),
    ("{ 'a': null }", "{ 'a': { 'b': 1 } }"),
    ("{}", "{\n  'a': {\n    'b': 1\n  }\n}"),
    ("{\n  'a': {\n    // x\n  }\n}", "{\n  'a': {\n    // x\n    'b': 1\n  }\n}"),
    ("{\r\n\t'c': 0 // x\r\n}", "{\r\n\t'c': 0, // x\r\n\t'a': {\r\n\t\t'b': 1\r\n\t}\r\n}"),
    ("{'a': {\n  'c': 0, /* x\n y */\n}}", "{'a': {\n  'c': 0, /* x\n y */\n  'b': 1,\n}}"),
  ])
  func settingFollowsTheStyle(before: String, after: String) throws {
    var editor = try JSONEditor(bytes: bytes(before))
    try editor.set(1, at: ["a", "b"])
    #expect(editor.bytes == bytes(after))
  }

  @Test(arguments: [
    ("{ 'a': 0, 'b': 1 }", "{ 'b': 1 }"),
    ("{ 'b': 1, 'a': 0 }", "{ 'b': 1 }"),
    ("{'b':1,'a':0,}", "{'b':1,}"),
    ("{ 'b': 1 }", "{ 'b': 1 }"),
    ("{\r\n  'b': 1, // x\r\n  'a': 0\r\n}", "{\r\n  'b': 1 // x\r\n}"),
    ("{\n  'a': 0, // x\n  'b': 1\n}", "{\n  // x\n  'b': 1\n}"),
    ("{'a': 0/* x */, 'b': 1}", "{/* x */ 'b': 1}"),
  ])
  func removingLeavesComments(before: String, after: String) throws {
    var editor = try JSONEditor(bytes: bytes(before))
    try editor.remove(at: ["a"])
    #expect(editor.bytes == bytes(after))
  }

  @Test func theEncodingStays() throws {
    let encodings: [(String) -> [UInt8]] = [
      { [0xef, 0xbb, 0xbf] + $0.utf8 },
      { [0xff, 0xfe] + $0.utf16.flatMap { [UInt8($0 & 0xff), UInt8($0 >> 8)] } },
      { $0.utf16.flatMap { [UInt8($0 >> 8), UInt8($0 & 0xff)] } },
    ]
    for encode in encodings {
      var editor = try JSONEditor(bytes: encode(#"{"a": 0} // 🎨"#))
      try editor.set("é", at: ["a"])
      #expect(editor.bytes == encode(#"{"a": "é"} // 🎨"#))
    }
  }

  @Test func brokenTextIsNotEdited() {
    #expect(throws: JSONProblem.self) { try JSONEditor(bytes: bytes("{'a': 0 'b': 1}")) }
  }
}
