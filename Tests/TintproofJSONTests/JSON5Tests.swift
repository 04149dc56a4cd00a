import Testing
import TintproofJSON

@Suite struct JSON5Tests {
  @Test(arguments: [
    ("{a: 1, $b_2: 2, null: 3,}", #"{"a":1,"$b_2":2,"null":3}"#),
    (#"{é\u0041ー : 1, \u0061b: 2}"#, #"{"éAー":1,"ab":2}"#),
    (#"['a"b', 'a\'b', "\q\é"]"#, #"["a\"b","a'b","qé"]"#),
    (#"['\x41\xe9\v\0a']"#, #"["Aé\u000b\u0000a"]"#),
    ("['a\\\nb\\\r\nc\\\rd\\\u{2028}e', '\u{1}']", #"["abcde","\u0001"]"#),
    ("[+1, .5, 5., -5.e1, 0xFf, -0X10, 0e0]", "[1,0.5,5,-50,255,-16,0]"),
    ("[1, // a — b\u{2029}2\u{b}\u{2003}]", "[1,2]"),
  ])
  func readsWhatJSONLacks(text: String, json: String) throws {
    let document = JSONDocument(text, dialect: .json5)
    let expected = try #require(JSONDocument(json, dialect: .strict).root)
    #expect(document.problems == [])
    #expect(document.root.map(JSONValue.init) == JSONValue(expected))
    #expect(JSONDocument(text).problems != [], "a theme file may not contain it")
  }

  @Test func readsNumbersThatAreNotFinite() {
    let root = JSONDocument("[Infinity, -Infinity, +NaN]", dialect: .json5).root
    #expect(root?.elements?.map { $0.number?.description } == ["inf", "-inf", "nan"])
  }

  @Test(arguments: [
    ("{on-primary: 1}", "needs quotes"), ("{500: 1}", "needs quotes"), ("{a: red}", "needs quotes"),
    (#"{\u0031: 1}"#, "expected a key"), ("['a\nb']", "no closing quote"), ("[01]", "numbers"),
    (#"['\1']"#, "escape"), (#"['\01']"#, "escape"), (#"['\x4']"#, "escape"),
    (#"['\u12']"#, "escape"), ("[0x]", "needs quotes"), ("[.]", "needs quotes"),
    ("[1e]", "needs quotes"), ("[,]", "expected a value"), ("{a", "ends before"),
  ])
  func refuses(text: String, cause: String) {
    #expect(JSONDocument(text, dialect: .json5).problems.first?.message.contains(cause) == true)
  }
}
