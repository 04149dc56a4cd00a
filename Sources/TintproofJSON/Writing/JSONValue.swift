/// A JSON value to be written. Objects keep their keys in order.
package enum JSONValue: Hashable, Sendable {
  case null
  case bool(Bool)
  case number(Double)
  case string(String)
  case array([JSONValue])
  case object([Member])

  package struct Member: Hashable, Sendable {
    package var key: String
    package var value: JSONValue

    package init(_ key: String, _ value: JSONValue) {
      self.key = key
      self.value = value
    }
  }

  package static func integer(_ value: Int) -> JSONValue {
    .number(Double(value))
  }

  /// An object of the entries that have a value.
  package init(omittingNil entries: KeyValuePairs<String, JSONValue?>) {
    self = .object(entries.compactMap { key, value in value.map { Member(key, $0) } })
  }

  /// The value that `node` holds, without its positions.
  package init(_ node: JSONNode) {
    self =
      switch node.content {
      case .null: .null
      case .bool(let bool): .bool(bool)
      case .number(let number): .number(number)
      case .string(let string): .string(string)
      case .array(let elements): .array(elements.map(JSONValue.init))
      case .object(let members): .object(members.map { Member($0.key, JSONValue($0.value)) })
      }
  }
}

extension JSONValue: ExpressibleByBooleanLiteral, ExpressibleByIntegerLiteral,
  ExpressibleByStringInterpolation, ExpressibleByArrayLiteral, ExpressibleByDictionaryLiteral
{
  package init(booleanLiteral value: Bool) { self = .bool(value) }
  package init(integerLiteral value: Int) { self = .integer(value) }
  package init(stringLiteral value: String) { self = .string(value) }
  package init(arrayLiteral elements: JSONValue...) { self = .array(elements) }

  package init(dictionaryLiteral entries: (String, JSONValue)...) {
    self = .object(entries.map(Member.init))
  }
}
