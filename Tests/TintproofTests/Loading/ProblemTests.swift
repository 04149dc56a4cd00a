import Foundation
import TestSupport
import Testing
import Tintproof

@Suite struct ThemeProblemTests {
  /// A file, the code of its one error, and words from the message or the help.
  static let errors: [(String, Finding.Code, String)] = [
    (##"{"light": {"primry": "#D9480F"}}"##, .unknownKey, #"did you mean "primary"?"#),
    (##"{"primry": "#D9480F"}"##, .unknownKey, #""light": { "primary""#),
    (##"{"colors": {"primary": "#ff0"}}"##, .unknownKey, #"under "light" or "dark""#),
    (##"{"light": {"colors": {"primary": "#ff0"}}}"##, .unknownKey, #"under "light" or "dark""#),
    (##"{"modes": {"day": {"text": "#ff0"}}}"##, .unknownKey, #"under "light" or "dark""#),
    (##"{"primary": "#ff0"}"##, .unknownKey, #"under "light" or "dark""#),
    (##"{"spacing": {"error": "#ff0"}}"##, .unknownKey, #"under "light" or "dark""#),
    (##"{"border": "#ff0"}"##, .invalidValue, #"under "light" or "dark""#),
    (#"{"extend": "forest"}"#, .unknownKey, #"did you mean "extends"?"#),
    (
      #"{"light": {"onInfo": "black", "on-info": "white"}, "appearances": "dark"}"#, .duplicate,
      "twice"
    ),
    (#"{"palette": {"a": "red", "a": "red"}}"#, .duplicate, "line 1"),
    (#"{"version": 2, "light": 3}"#, .version, "version 2"),
    (#"{"version": "one"}"#, .invalidValue, "write 1"),
    (#"{"palette": {"a": "{b}", "b": "{a}"}, "light": {"text": "{a}"}}"#, .alias, "a → b → a"),
    (#"{"palette": {"orange": "red"}, "light": {"primary": "{ornage}"}}"#, .alias, "{orange}"),
    (#"{"palette": {"brand": "red"}, "light": {"primary": "brand"}}"#, .invalidColor, "{brand}"),
    (
      ##"{"light": {"background": "#12", "text": "#fff"}}"##, .invalidColor,
      ##""#12" is not a colour"##
    ),
    (#"{"light": {"info": "auto"}}"#, .invalidColor, #"error: "auto" is not a colour; write"#),
    (#"{"light": {"primary": 123456}}"#, .invalidColor, "in quotes"),
    (#"{"spacing": {"lg": 17}}"#, .invalidValue, "from 0 to 16, not 17"),
    (#"{"spacing": {"lg": 1e999}}"#, .invalidValue, "the nearest is 16"),
    (#"{"spacing": {"lg": "nan"}}"#, .invalidValue, "whole number"),
    (#"{"components": {"buttonShape": "pil"}}"#, .invalidValue, #"did you mean "pill"?"#),
    (#"{"level": "A"}"#, .invalidValue, #""AA" or "AAA""#),
    (#"{"appearances": []}"#, .invalidValue, "empty"),
    (#"{"icons": {"ok": "\u001b"}}"#, .invalidValue, #"one printable character, not "␛""#),
    (#"{"ansi": {"dark": ["red"]}}"#, .invalidValue, "16 colours, not 1"),
    (#"{"tones": ["selection"]}"#, .invalidValue, "clashes with the role selection"),
    (#"{"id": "../x"}"#, .invalidValue, "without slashes"),
    (#"{"extends": "forrest"}"#, .extends, #"did you mean "forest"?"#),
    (#"{"extends": "../base.json"}"#, .extends, "cannot extend a path"),
    (#"{"tones": \#((0...64).map { "t\($0)" })}"#, .limit, "limit of 64"),
    ("[]", .invalidValue, "not a list"),
    (" \n", .syntax, "empty"),
    (String(repeating: "[", count: 65), .limit, "64 levels"),
  ]

  @Test(arguments: errors)
  func namesTheFault(json: String, code: Finding.Code, words: String) {
    let result = ThemeLoader.check(json: json)
    #expect(result.errors.map(\.code) == [code])
    #expect(result.errors.first?.description.contains(words) == true, "\(result.findings)")
    #expect(result.errors.first?.location != nil && result.theme == nil)
  }

  @Test(arguments: [
    (#"{"sounds": {"text": "beep"}, "spacing": {"md": 1}}"#, Finding.Code.unknownKey),
    (#"{"light": {"staging": "red"}, "spacing": {"md": 1}}"#, .unknownKey),
    ("{}", .emptyTheme),
    (#"{"name": "Acme", "palette": {"primary": "red"}}"#, .emptyTheme),
  ])
  func warnsOnceAndLoads(json: String, code: Finding.Code) throws {
    #expect(ThemeLoader.check(json: json).findings.map(\.code) == [code])
    #expect(ThemeValidator().validate(try Theme(json: json)).warnings.map(\.code) == [code])
  }

  @Test func reportsEveryProblemInOneRun() {
    let json = """
      {
        name: "Acme",
        "light": { "primry": "#D9480F",
          "accent": "#12",
          "onError": "#777777" },
        "spacing": { "lg": -1 }
      }
      """
    let places = ThemeLoader.check(json: json).errors.map { "\($0.code) \($0.location?.line ?? 0)" }
    #expect(
      places == ["syntax 2", "unknown-key 3", "invalid-color 4", "invalid-value 6", "contrast 5"])
  }

  @Test func tellsUnavailableFromRefused() throws {
    let folder = try TemporaryFolder()
    let atLimit = "{}" + String(repeating: " ", count: (1 << 20) - 2)
    let loader = ThemeLoader()
    #expect(loader.check(.named(try folder.write("a.json", atLimit))).status == .accepted)
    for path in [try folder.write("b.json", atLimit + " "), "/dev/zero"] {
      let result = loader.check(.named(path))
      #expect(result.status == .refused && result.errors[0].message.contains("1 MiB"))
    }
    for name in [folder.path + "/none.json", folder.path, "forrest"] {
      #expect(loader.check(.named(name)).status == .unavailable)
    }
  }

  @Test func aFloodOfProblemsIsCutShortAndStillRefused() {
    let unknown = (0..<300).map { "\"key-\($0)\": 0," }.joined()
    let result = ThemeLoader.check(json: "{\(unknown) \"level\": 3}")
    #expect(result.findings.count == 202 && result.status == .refused)
  }

  @Test func aFileOfUnknownKeysIsRefusedAtTheLimit() {
    let unknown = (0...1_000).map { "\"an-unknown-key-of-some-length-\($0)\": 0," }.joined()
    #expect(ThemeLoader.check(json: "{\(unknown)}").errors.map(\.code) == [.limit])
  }

  @Test func aDamagedFileLoadsOrHasAnErrorWithAPlace() {
    var random = SeededGenerator(seed: 3)
    let sound = Array(ThemeFileTests.acme.utf8)
    for _ in 0..<200 {
      var bytes = sound
      bytes.swapAt(
        .random(in: bytes.indices, using: &random), .random(in: bytes.indices, using: &random))
      let result = ThemeLoader().load(.bytes(bytes, name: "a.json", folder: nil))
      #expect((result.theme == nil) == !result.errors.isEmpty)
      #expect(result.findings.allSatisfy { $0.location != nil })
    }
  }
}
