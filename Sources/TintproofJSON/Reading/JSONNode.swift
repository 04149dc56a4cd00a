/// A value that was read from a file, with the bytes that it came from.
package struct JSONNode: Sendable {
  package enum Content: Sendable {
    case null
    case bool(Bool)
    case number(Double)
    case string(String)
    case array([JSONNode])
    /// In the file's order. A key that was written twice is here twice.
    case object([Member])
  }

  package struct Member: Sendable {
    package let key: String
    /// The key with its quotes.
    package let keyRange: Range<Int>
    package let value: JSONNode
  }

  package let content: Content
  /// The value with its quotes or brackets.
  package let range: Range<Int>

  package var isNull: Bool {
    if case .null = content { true } else { false }
  }

  package var bool: Bool? {
    if case .bool(let bool) = content { bool } else { nil }
  }

  package var number: Double? {
    if case .number(let number) = content { number } else { nil }
  }

  package var string: String? {
    if case .string(let string) = content { string } else { nil }
  }

  package var elements: [JSONNode]? {
    if case .array(let elements) = content { elements } else { nil }
  }

  package var members: [Member]? {
    if case .object(let members) = content { members } else { nil }
  }

  /// The last value written under exactly `key`.
  package subscript(key: String) -> JSONNode? {
    members?.last { $0.key == key }?.value
  }

  /// What sort of value this is, for a message: "a number".
  package var kind: String {
    switch content {
    case .null: "null"
    case .bool(let bool): String(bool)
    case .number: "a number"
    case .string: "text"
    case .array: "a list"
    case .object: "an object"
    }
  }
}
