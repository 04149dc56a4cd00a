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

  /// Creates an object, leaving out the entries whose value is nil.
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

  // MARK: Writing

  /// Strict JSON, with no final line break: indented by two spaces, or all on one line.
  package func text(indented: Bool = true) -> String {
    var output = ""
    write(to: &output, margin: indented ? "\n" : nil)
    return output
  }

  /// `text` as a JSON string. Control characters are escaped, so it is safe to show in a terminal.
  package static func quoted(_ text: String) -> String {
    let isPlain = text.utf8.allSatisfy {
      (0x20..<0x7f).contains($0) && $0 != .quote && $0 != .backslash
    }
    if isPlain { return "\"" + text + "\"" }
    var output = "\""
    for scalar in text.unicodeScalars {
      switch scalar {
      case "\"": output += #"\""#
      case "\\": output += #"\\"#
      case "\n": output += #"\n"#
      case "\r": output += #"\r"#
      case "\t": output += #"\t"#
      case "\0"..."\u{1f}", "\u{7f}"..."\u{9f}", "\u{2028}"..."\u{202e}", "\u{2066}"..."\u{2069}":
        output += #"\u"# + scalar.value.hex(width: 4)
      default: output.unicodeScalars.append(scalar)
      }
    }
    return output + "\""
  }

  /// - Parameter margin: A line break and this level's indentation, or nil for one line.
  private func write(to output: inout String, margin: String?) {
    switch self {
    case .null: output += "null"
    case .bool(let bool): output += String(bool)
    case .number(let number): output += Self.text(of: number)
    case .string(let string): output += Self.quoted(string)
    case .array(let elements):
      Self.write(elements, between: ("[", "]"), to: &output, margin: margin) {
        $0.write(to: &$1, margin: $2)
      }
    case .object(let members):
      Self.write(members, between: ("{", "}"), to: &output, margin: margin) {
        $1 += Self.quoted($0.key) + ($2 == nil ? ":" : ": ")
        $0.value.write(to: &$1, margin: $2)
      }
    }
  }

  private static func write<Item>(
    _ items: [Item], between brackets: (open: String, close: String), to output: inout String,
    margin: String?, each writeItem: (Item, inout String, String?) -> Void
  ) {
    let inner = margin.map { $0 + "  " }
    output += brackets.open
    for (index, item) in items.enumerated() {
      if index > 0 { output += "," }
      output += inner ?? ""
      writeItem(item, &output, inner)
    }
    if let margin, !items.isEmpty { output += margin }
    output += brackets.close
  }

  /// JSON has no NaN or infinity; like JavaScript, this writes them as null.
  private static func text(of number: Double) -> String {
    guard number.isFinite else { return "null" }
    return Int(exactly: number).map { String($0) } ?? String(number)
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

extension UInt32 {
  func hex(width: Int) -> String {
    let digits = String(self, radix: 16)
    return String(repeating: "0", count: Swift.max(0, width - digits.count)) + digits
  }
}
