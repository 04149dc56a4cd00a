import Foundation
import TestSupport
import Testing
import Tintproof
import TintproofJSON

@Suite struct ThemeSchemaTests {
  @Test func thePublishedSchemaIsNotStale() throws {
    let path = Checkout.root + "/Themes/schema/theme.schema.json"
    if ProcessInfo.processInfo.environment["TINTPROOF_RECORD"] == "1" {
      try ThemeSchema.text.write(toFile: path, atomically: true, encoding: .utf8)
    }
    let isCurrent = try String(contentsOfFile: path, encoding: .utf8) == ThemeSchema.text
    #expect(isCurrent, "run TINTPROOF_RECORD=1 swift test --filter ThemeSchemaTests")
  }

  @Test func theLoaderTakesEveryValueThatTheSchemaOffers() throws {
    let root = try #require(JSONDocument(ThemeSchema.text, dialect: .strict).root)
    let files = samples(of: root, in: root)
    #expect(files.count > 2 * (ScaleToken.all.count + ColorRole.builtIn.count))
    for file in files {
      let bytes = Array(file.text().utf8)
      let findings = ThemeLoader().load(.bytes(bytes, name: "a.json", folder: nil)).findings
      #expect(findings.allSatisfy { $0.code == .emptyTheme }, "\(file.text()) \(findings)")
    }
  }

  /// One small value for each choice, bound and key that a schema names.
  private func samples(of schema: JSONNode, in root: JSONNode) -> [JSONValue] {
    if let name = schema["$ref"]?.string?.split(separator: "/").last {
      let target = root["definitions"]?[String(name)]
      return name == "color" ? ["#d9480f"] : target.map { samples(of: $0, in: root) } ?? []
    }
    if let part = schema["allOf"]?.elements?.first { return samples(of: part, in: root) }
    // Each sample of an object has one key, so it cannot have the keys that an object requires.
    if let first = schema["anyOf"]?.elements?.first { return samples(of: first, in: root) }
    if let choices = (schema["enum"] ?? schema["examples"])?.elements {
      return choices.map(JSONValue.init)
    }
    if let item = schema["items"] {
      let count = Int(schema["minItems"]?.number ?? 1)
      return samples(of: item, in: root).map { .array(Array(repeating: $0, count: count)) }
    }
    if let properties = schema["properties"]?.members {
      return properties.flatMap { property in
        samples(of: property.value, in: root).map { .object([.init(property.key, $0)]) }
      }
    }
    if let least = schema["minimum"], let most = schema["maximum"] {
      return [JSONValue(least), JSONValue(most)]
    }
    return schema["type"]?.elements?.first?.string == "boolean" ? [true, false] : ["staging"]
  }
}
