import Tintproof
import TintproofJSON

/// Finds the scalar values in a TOML file. Each element of an array has the array's path.
struct TOMLScanner {
  struct Entry {
    let path: [String]
    /// The value as written, without a string's quotes.
    let value: ConfigText
  }

  private static let entryLimit: Int = 500_000

  private let source: ImportSource
  private let isWanted: ([String]) -> Bool
  private var rest: ConfigText
  private var found: [Entry] = []

  static func entries(in source: ImportSource, where isWanted: @escaping ([String]) -> Bool)
    throws(ImportError) -> [Entry]
  {
    var scanner = TOMLScanner(source: source, isWanted: isWanted, rest: source.utf8[...])
    var table: [String] = []
    while scanner.skipBlank() {
      if scanner.take("[") {
        let end = scanner.take("[") ? "]]" : "]"
        table = try scanner.key(under: [])
        try scanner.expect(end)
      } else {
        try scanner.pair(under: table, depth: 0)
      }
    }
    return scanner.found
  }

  /// Resolves the escapes that can spell a printable character: `\x23`, `\u0023`, `\U00000023`.
  static func unescaped(_ text: String) -> String {
    // No key or colour has more escapes than this.
    let parts = text.split(separator: "\\", maxSplits: 100, omittingEmptySubsequences: false)
    return parts.dropFirst().reduce(into: String(parts[0])) { result, part in
      let width = ["x": 2, "u": 4, "U": 8][part.prefix(1)] ?? 0
      let scalar = UInt32(part.dropFirst().prefix(width), radix: 16).flatMap(Unicode.Scalar.init)
      result += scalar.map { String($0) + part.dropFirst(width + 1) } ?? "\\" + part
    }
  }

  private mutating func pair(under table: [String], depth: Int) throws(ImportError) {
    let path = try key(under: table)
    try expect("=")
    try value(at: path, depth: depth)
  }

  private mutating func key(under table: [String]) throws(ImportError) -> [String] {
    var path = table
    repeat {
      try checkDepth(path.count)
      let name = try stringOrWord("a key") { $0.isConfigWord || $0 == UInt8(ascii: "-") }
      // Truncate the name. No useful key is longer, and a table's name is compared once for each of
      // its keys.
      path.append(Self.unescaped(name.prefix(100).string))
    } while take(".")
    return path
  }

  private mutating func value(at path: [String], depth: Int) throws(ImportError) {
    try checkDepth(depth)
    guard let end = take("[") ? "]" : take("{") ? "}" : nil else {
      let text = try stringOrWord("a value") { !",]}#\n".utf8.contains($0) }
      if isWanted(path) { found.append(Entry(path: path, value: text)) }
      guard found.count <= Self.entryLimit else {
        throw .tooMany(
          "colours and imports", limit: Self.entryLimit, at: source.location(ofText: text.indices))
      }
      return
    }
    while skipBlank(), !rest.begins(end) {
      if end == "]" {
        try value(at: path, depth: depth + 1)
      } else {
        try pair(under: path, depth: depth + 1)
      }
      skipBlank()
      if !take(",") { break }
    }
    try expect(end)
  }

  private mutating func string() throws(ImportError) -> ConfigText? {
    guard let quote = ["\"\"\"", "'''", "\"", "'"].first(where: { take($0) }) else { return nil }
    let start = rest
    let isLong = quote.count == 3
    // A multi-line string may end with one or two extra quotes, which are part of its content.
    while !rest.begins(quote) || (isLong && rest.dropFirst().begins(quote)) {
      guard let byte = rest.first, isLong || byte != UInt8(ascii: "\n") else {
        throw missing("the closing \(quote)")
      }
      rest = rest.dropFirst(byte == UInt8(ascii: "\\") && quote.first == "\"" ? 2 : 1)
    }
    defer { rest = rest.dropFirst(quote.count) }
    return start[..<rest.startIndex]
  }

  private mutating func stringOrWord(_ what: String, of isPart: (UInt8) -> Bool) throws(ImportError)
    -> ConfigText
  {
    if let string = try string() { return string }
    let word = rest.prefix(while: isPart)
    guard !word.isEmpty else { throw missing(what) }
    rest = rest[word.endIndex...]
    return word
  }

  /// Skips white space and comments, and returns whether any text remains.
  @discardableResult
  private mutating func skipBlank() -> Bool {
    rest = rest.drop(while: \.isConfigSpace)
    while rest.begins("#") {
      rest = rest.drop { $0 != UInt8(ascii: "\n") }.drop(while: \.isConfigSpace)
    }
    return !rest.isEmpty
  }

  private mutating func take(_ mark: String) -> Bool {
    rest = rest.drop { $0 == UInt8(ascii: " ") || $0 == UInt8(ascii: "\t") }
    guard rest.begins(mark) else { return false }
    rest = rest.dropFirst(mark.utf8.count)
    return true
  }

  private mutating func expect(_ mark: String) throws(ImportError) {
    guard take(mark) else { throw missing("\"\(mark)\"") }
  }

  private func checkDepth(_ depth: Int) throws(ImportError) {
    guard depth >= JSONDocument.depthLimit else { return }
    throw ImportError.tooDeep(at: source.location(ofText: rest.prefix(1).indices))
  }

  private func missing(_ what: String) -> ImportError {
    ImportError(
      rest.isEmpty ? "the file is cut short: it ends before \(what)" : "TOML needs \(what) here",
      help: rest.begins("#") ? "put a colour in quotes, as # starts a comment" : nil,
      at: source.location(ofText: rest.prefix(1).indices), code: .syntax)
  }
}
