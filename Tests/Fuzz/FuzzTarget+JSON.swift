import TintproofJSON

extension FuzzTarget {
  static let json: FuzzTarget = FuzzTarget(name: "json", seeds: jsonSeeds) { bytes in
    for dialect in [JSONDocument.Dialect.strict, .lenient, .json5] {
      let document = JSONDocument(bytes: bytes, dialect: dialect)
      for problem in document.problems { _ = document.source.text(in: problem.range) }
      guard document.problems.isEmpty else { continue }
      let value = document.root.map(JSONValue.init)
      let again = JSONDocument(value?.text() ?? "", dialect: .strict)
      require(again.problems.isEmpty, "what is written is strict JSON")
      require(again.root.map(JSONValue.init) == value.map(finite), "it reads the same again")
    }
  }

  /// Sets and removes each of the first few keys, and one that is new.
  static let jsonEditor: FuzzTarget = FuzzTarget(name: "json-editor", seeds: jsonSeeds) { bytes in
    guard let original = try? JSONEditor(bytes: bytes) else { return }
    for path in paths(in: JSONDocument(bytes: bytes).root).prefix(6) + [["new", "key"]] {
      var added = original
      var removed = original
      require((try? added.set("a\"\n", at: path)) != nil, "a value can be set")
      let saved = try? JSONEditor(bytes: added.bytes)
      require(saved?.value(at: path) == "a\"\n", "a value that was set is in the file")
      require((try? removed.remove(at: path)) != nil, "a key can be removed")
      require((try? JSONEditor(bytes: removed.bytes)) != nil, "a removal leaves JSON")
    }
  }

  /// A number such as 1e999 is read as infinity, which is written as null.
  private static func finite(_ value: JSONValue) -> JSONValue {
    switch value {
    case .number(let number) where !number.isFinite: .null
    case .array(let elements): .array(elements.map(finite))
    case .object(let members): .object(members.map { JSONValue.Member($0.key, finite($0.value)) })
    default: value
    }
  }

  private static func paths(in root: JSONNode?) -> [[String]] {
    (root?.members ?? []).flatMap { outer in
      [[outer.key]] + (outer.value.members ?? []).map { [outer.key, $0.key] }
    }
  }

  @Sendable private static func jsonSeeds() -> [[UInt8]] {
    let texts = [
      #"{"a": [1, -2.5e3, true, null], "b": {"c": "\u00e9\ud83d\ude00\n"}}"#,
      "\u{feff}// one\r\n{\r\n\t\"a\": {}, /* two */\r\n\t\"b\": {\"c\": 1,}, // three\r\n}\r\n",
      #"{$a\u0062: '\x41\0\'', é: [+.5, 5.e1, -0xFF, Infinity,],}"#,
      "{'a': NaN, b: 0x10 \"c\": “d”}",
    ]
    let utf16 = "\u{feff}{\"a\": \"é\"}".utf16.flatMap { [UInt8($0 & 0xff), UInt8($0 >> 8)] }
    return texts.bytes + [utf16]
  }
}
