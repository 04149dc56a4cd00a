import TintproofJSON

extension JSONValue {
  package init(_ value: TokenValue) {
    self =
      switch value {
      case .integer(let number): .integer(number)
      case .boolean(let isOn): .bool(isOn)
      case .color, .string: .string(value.description)
      }
  }

  /// The entries that have a value.
  static func members(_ entries: KeyValuePairs<String, JSONValue?>) -> [Member] {
    entries.compactMap { key, value in value.map { Member(key, $0) } }
  }

  /// An object, or nil in place of an empty one.
  static func nonEmpty(_ members: [Member]) -> JSONValue? {
    members.isEmpty ? nil : .object(members)
  }

  /// A list of strings, or nil in place of an empty one.
  static func list(_ strings: [String]) -> JSONValue? {
    strings.isEmpty ? nil : .array(strings.map(JSONValue.string))
  }
}
