import TestSupport
import Testing
import Tintproof

struct ThemeDocumentTests {
  private func fixed(_ json: String, level: ContrastLevel? = nil) throws -> String {
    var document = ThemeDocument(bytes: Array(json.utf8), path: "acme.json", folder: nil)
    let repair = try #require(document.load().theme).repaired(level: level)
    try document.apply(repair)
    #expect(document.load().theme == repair.theme)
    return String(decoding: document.bytes, as: UTF8.self)
  }

  @Test func keysMatchAsTheLoaderMatchesThem() throws {
    let json = #"{ "Light": { "on-primary": "red" }, "Spacing": { "LG": 4 } }"#
    var document = ThemeDocument(bytes: Array(json.utf8), path: "acme.json")
    try document.set("black", at: ["light", "onPrimary"])
    try document.remove(at: ["spacing", "lg"])
    #expect(
      document.bytes == Array(#"{ "Light": { "on-primary": "black" }, "Spacing": { } }"#.utf8))
  }

  @Test func anAliasWithOneUseStays() throws {
    let text = try fixed(##"{ "palette": { "fog": "#aaaaaa" }, "light": { "link": "{fog}" } }"##)
    #expect(text.contains(#""link": "{fog}""#) && !text.contains("#aaaaaa"))
  }

  @Test func computedContentRolesAreNotWritten() throws {
    let text = try fixed(##"{ "light": { "background": "#202020" } }"##, level: .aaa)
    #expect(!ColorRole.content.contains { text.contains($0.name) })
  }

  @Test func aSharedEntryStays() throws {
    let text = try fixed(
      ##"{"palette":{"fog":"#aaaaaa"},"light":{"link":"{fog}"},"dark":{"link":"{fog}"}}"##)
    #expect(text.hasPrefix(##"{"palette":{"fog":"#aaaaaa"},"light":{"link":"#"##))
    #expect(text.hasSuffix(#""dark":{"link":"{fog}"}}"#))
  }

  @Test(arguments: ContrastLevel.allCases, 1...3)
  func anEditedFileLoadsToTheRepairAndKeepsItsComments(level: ContrastLevel, seed: UInt64) throws {
    var generator = SeededGenerator(seed: seed)
    for _ in 0..<6 {
      var json = "// top\n{\n  \"extends\": \"forest\",\n  \"palette\": { \"d\": \"{a}\", "
      for name in ["a", "b", "c"] { json += "\"\(name)\": \"\(Color.random(using: &generator))\"," }
      json += " },\n"
      for mode in Appearance.allCases {
        json += "  \"\(mode.rawValue)\": {\n"
        for role in ColorRole.builtIn.shuffled(using: &generator).prefix(8) {
          let color = Color.random(using: &generator)
          let values = ["{b}", "{c}", "{d}", "\(color)", "\(color)", "\(color)80"]
          let value = values[.random(in: values.indices, using: &generator)]
          json += "    \"\(role)\": \"\(value)\", // about \(role)\n"
        }
        json += "  },\n"
      }
      let comments = [json, try fixed(json + "}", level: level)].map {
        $0.split(separator: "\n").compactMap { $0.firstIndex(of: "/").map($0.suffix(from:)) }
      }
      #expect(comments[0] == comments[1])
    }
  }
}
