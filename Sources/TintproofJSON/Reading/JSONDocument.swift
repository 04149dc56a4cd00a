/// The result of reading JSON: as much as could be understood, and what was wrong.
package struct JSONDocument: Sendable {
  package enum Dialect: Sendable {
    /// RFC 8259.
    case strict
    /// Also comments, trailing commas, tabs inside text, and the spaces that web pages paste.
    case lenient
  }

  package static let depthLimit: Int = 64

  package let source: SourceText
  /// Nil when reading had to stop. After a slip whose meaning is plain, such as a missing comma,
  /// there is both a root and a problem, so that a caller can go on to report more.
  package let root: JSONNode?
  /// Empty exactly when the text is valid in its dialect.
  package let problems: [JSONProblem]

  package init(bytes: [UInt8], dialect: Dialect = .lenient) {
    source = SourceText(decoding: bytes)
    var parser = Parser(bytes: source.bytes, isLenient: dialect == .lenient)
    do {
      root = try parser.readDocument()
      problems = parser.problems
    } catch {
      root = nil
      problems = parser.problems + [error]
    }
  }

  package init(_ text: String, dialect: Dialect = .lenient) {
    self.init(bytes: Array(text.utf8), dialect: dialect)
  }
}

/// A fault in JSON text.
package struct JSONProblem: Error, Hashable, Sendable {
  package let range: Range<Int>
  /// May quote the file, control characters included.
  package let message: String
  package let help: String?
  /// Whether the text may be valid but is past a limit of the reader.
  package let isLimit: Bool

  init(_ message: String, at range: Range<Int>, help: String? = nil, isLimit: Bool = false) {
    self.range = range
    self.message = message
    self.help = help
    self.isLimit = isLimit
  }
}
