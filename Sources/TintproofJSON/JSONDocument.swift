/// The result of parsing JSON: the values that could be read, and the syntax errors.
package struct JSONDocument: Sendable {
  package enum Dialect: Sendable {
    /// RFC 8259.
    case strict
    /// Also allows comments, trailing commas, tabs inside strings, and the Unicode spaces that come
    /// with text copied from a web page.
    case lenient
    /// Also allows all of JSON5: keys without quotes, single quotes, and more escapes and numbers.
    /// A number may then be infinite or NaN.
    case json5
  }

  package static let depthLimit: Int = 64
  /// The most keys, values and brackets to read. Each takes about 40 bytes of memory.
  package static let itemLimit: Int = 4_000_000

  package let source: SourceText
  /// Nil if parsing had to stop. After a recoverable error, such as a missing comma, there is both
  /// a root and a problem, so that a caller can continue and report more errors.
  package let root: JSONNode?
  /// Empty exactly when the text is valid in its dialect.
  package let problems: [JSONProblem]
  /// How many keys, values and brackets were read, with `earlierItems`.
  package let itemCount: Int

  /// - Parameter earlierItems: The ``itemCount`` of the documents that stay in memory with this one.
  package init(bytes: [UInt8], dialect: Dialect = .lenient, earlierItems: Int = 0) {
    source = SourceText(decoding: bytes)
    var parser = JSONParser(bytes: source.bytes, dialect: dialect)
    parser.itemCount = earlierItems
    do {
      root = try parser.readDocument()
      problems = parser.problems
    } catch {
      root = nil
      problems = parser.problems + [error]
    }
    itemCount = parser.itemCount
  }

  package init(_ text: String, dialect: Dialect = .lenient) {
    self.init(bytes: Array(text.utf8), dialect: dialect)
  }
}

/// An error in JSON text.
package struct JSONProblem: Error, Hashable, Sendable {
  package let range: Range<Int>
  /// May quote the file, control characters included.
  package let message: String
  package let help: String?
  /// Whether the text exceeds a limit of the parser. It may still be valid JSON.
  package let isLimit: Bool

  init(_ message: String, at range: Range<Int>, help: String? = nil, isLimit: Bool = false) {
    self.range = range
    self.message = message
    self.help = help
    self.isLimit = isLimit
  }
}

/// A parsed value, with its byte range in the file.
package struct JSONNode: Sendable {
  package enum Content: Sendable {
    case null
    case bool(Bool)
    case number(Double)
    case string(String)
    case array([JSONNode])
    /// The members in file order, including duplicate keys.
    case object([Member])
  }

  package struct Member: Sendable {
    package let key: String
    /// The range of the key, including its quotes.
    package let keyRange: Range<Int>
    package let value: JSONNode
  }

  package let content: Content
  /// The range of the value, including its quotes or brackets.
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

  /// The value for `key`, matched exactly. If the key is duplicated, the last value wins.
  package subscript(key: String) -> JSONNode? {
    members?.last { $0.key == key }?.value
  }

  /// The value's type in words for a message, such as "a number".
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
