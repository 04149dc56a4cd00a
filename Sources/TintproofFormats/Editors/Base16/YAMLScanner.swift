/// Lists the keys of a YAML file with their scalar values, which is all that a scheme needs.
///
/// It reads block and flow mappings, every style of scalar, comments, tags and anchors on scalars.
/// It builds no tree, so it never recurses, and an alias costs no more than its own text.
struct YAMLScanner {
  struct Entry {
    var key: String
    /// `nil` if the value is a collection or is missing.
    var value: String?
    /// The range of the value, or of the key if there is no value.
    var range: Range<Int>
    var isTopLevel: Bool
  }

  struct Problem: Error {
    var message: String
    var range: Range<Int>
  }

  /// The most keys and list items to read. A scheme has about 30.
  private static let itemLimit: Int = 10_000

  private let bytes: [UInt8]
  private var position: Int = 0
  /// The offsets of the brackets that are still open.
  private var brackets: [Int] = []
  /// The entries that were read before any ``problem``.
  private(set) var entries: [Entry] = []
  private(set) var problem: Problem?
  private var anchors: [String: String] = [:]
  private var itemCount: Int = 0
  private var lineStart: Int = 0
  private var topColumn: Int?
  private var keyColumn: Int = 0

  /// - Parameter bytes: UTF-8 with LF line endings.
  init(_ bytes: [UInt8]) {
    self.bytes = bytes
    do {
      while skipToToken() { try readToken() }
      if let open = brackets.last {
        problem = Problem(
          message: "the file ends before this bracket is closed", range: open..<open + 1)
      }
    } catch {
      problem = error
    }
  }

  /// The character `offset` bytes ahead; a line break at the end of the file.
  private func peek(_ offset: Int = 0) -> Unicode.Scalar {
    position + offset < bytes.count ? Unicode.Scalar(bytes[position + offset]) : "\n"
  }

  private func isBlank(_ offset: Int = 0) -> Bool {
    peek(offset) == " " || peek(offset) == "\t" || peek(offset) == "\n"
  }

  private mutating func skipSpaces() {
    while true {
      if peek() == " " || peek() == "\t" {
        position += 1
      } else if peek() == "\u{c2}", peek(1) == "\u{a0}" {
        position += 2  // The no-break space that web pages indent with.
      } else {
        return
      }
    }
  }

  private mutating func skipLine() {
    while peek() != "\n" { position += 1 }
  }

  private mutating func skipToToken() -> Bool {
    while true {
      skipSpaces()
      if peek() == "#" { skipLine() }
      guard position < bytes.count else { return false }
      guard peek() == "\n" else { return true }
      position += 1
      lineStart = position
    }
  }

  private mutating func readToken() throws(Problem) {
    switch peek() {
    case "{", "[":
      guard brackets.count < 64 else { throw problem("nesting is limited to 64 levels") }
      brackets.append(position)
      position += 1
    case "}", "]":
      guard brackets.popLast() != nil else { throw problem("this bracket closes nothing") }
      position += 1
    case "," where !brackets.isEmpty, "-" where isBlank(1):
      position += 1
    case "%" where position == lineStart, "`" where position == lineStart:
      skipLine()  // A directive, or the fence of a scheme that was copied from Markdown.
    case "-" where isDocumentMarker, "." where isDocumentMarker:
      position += 3
    default:
      try readKeyOrText()
    }
  }

  private var isDocumentMarker: Bool {
    position == lineStart && peek(1) == peek() && peek(2) == peek() && isBlank(3)
  }

  private mutating func readKeyOrText() throws(Problem) {
    guard itemCount < Self.itemLimit else {
      throw problem("a scheme is limited to \(Self.itemLimit) keys and items")
    }
    itemCount += 1
    let start = position
    let column = position - lineStart
    let text = try readScalar(isKey: true)
    let range = start..<position
    skipSpaces()
    if peek() == ":" {
      position += 1
      let top = topColumn ?? column
      let isTopLevel = brackets.isEmpty ? column <= top : brackets.count == 1 && topColumn == nil
      if brackets.isEmpty {
        topColumn = top
        keyColumn = column
      }
      entries.append(Entry(key: text, range: range, isTopLevel: isTopLevel))
      try readValue()
    } else if let last = entries.indices.last, column > keyColumn || !brackets.isEmpty {
      // This is a value on the line below its key, a continuation of a value, or a list item.
      if entries[last].value == nil {
        entries[last].value = text
        entries[last].range = range
      } else {
        entries[last].value?.append(" " + text)
      }
    } else {
      throw Problem(message: "expected a key, a colon and a value", range: range)
    }
  }

  private mutating func readValue() throws(Problem) {
    var anchor: String?
    skipSpaces()
    while peek() == "&" || peek() == "!" {
      let isAnchor = peek() == "&"
      let word = readWord()
      if isAnchor { anchor = String(word.dropFirst()) }
      skipSpaces()
    }
    let start = position
    let value: String
    switch peek() {
    case "\n", "{", "[": return
    case "#" where !isAtBareColor: return
    case "#": value = readWord()
    case "|", ">": value = readBlock(deeperThan: keyColumn)
    case "*":
      let alias = readWord()
      value = anchors[String(alias.dropFirst())] ?? alias
    default: value = try readScalar(isKey: false)
    }
    // Ignore long anchored values. No colour or name is that long, and each alias would be scanned
    // again.
    if let anchor { anchors[anchor] = value.utf8.count <= 1000 ? value : nil }
    entries[entries.count - 1].value = value
    entries[entries.count - 1].range = start..<position
  }

  /// Whether this is an unquoted colour, as in `base00: #1e1e2e`. YAML reads that as a comment, but
  /// the author always means a colour.
  private var isAtBareColor: Bool {
    (1...6).allSatisfy { peek($0).properties.isASCIIHexDigit } && (isBlank(7) || peek(7) == ",")
  }

  private func problem(_ message: String) -> Problem {
    Problem(message: message, range: position..<min(position + 1, bytes.count))
  }

  // MARK: Scalars

  private static let escapes: [Unicode.Scalar: Unicode.Scalar] = [
    "0": "\0", "a": "\u{7}", "b": "\u{8}", "t": "\t", "n": "\n", "v": "\u{b}", "f": "\u{c}",
    "r": "\r", "e": "\u{1b}", "N": "\u{85}", "_": "\u{a0}", "L": "\u{2028}", "P": "\u{2029}",
  ]

  private mutating func readScalar(isKey: Bool) throws(Problem) -> String {
    if peek() == "\"" || peek() == "'" { return try readQuoted() }
    let start = position
    var end = position
    while peek() != "\n", !isAtFlowEnd, !(isKey && peek() == ":") {
      if peek() == "#", end < position { break }
      if !isBlank() { end = position + 1 }
      position += 1
    }
    position = end
    return String(decoding: bytes[start..<end], as: UTF8.self)
  }

  private mutating func readWord() -> String {
    let start = position
    while !isBlank(), !isAtFlowEnd { position += 1 }
    return String(decoding: bytes[start..<position], as: UTF8.self)
  }

  /// Reads a block scalar (the lines under `|` or `>`), and joins its lines with spaces.
  private mutating func readBlock(deeperThan column: Int) -> String {
    var text: [UInt8] = []
    skipLine()
    while position < bytes.count {
      let lineEnd = position
      position += 1
      skipSpaces()
      if peek() == "\n" { continue }
      guard position - lineEnd - 1 > column else {
        position = lineEnd
        break
      }
      let start = position
      skipLine()
      if !text.isEmpty { text.append(0x20) }
      text += bytes[start..<position]
    }
    return String(decoding: text, as: UTF8.self)
  }

  private var isAtFlowEnd: Bool {
    !brackets.isEmpty && (peek() == "," || peek() == "}" || peek() == "]")
  }

  private mutating func readQuoted() throws(Problem) -> String {
    let start = position
    let quote = peek()
    let unclosed = Problem(message: "this quote is never closed", range: start..<start + 1)
    var text: [UInt8] = []
    var spansLines = false
    position += 1
    while peek() != quote || (quote == "'" && peek(1) == "'") {
      guard position < bytes.count else { throw unclosed }
      if peek() == "\n" {
        while isBlank(), position < bytes.count { position += 1 }
        text.append(0x20)
        spansLines = true
      } else if peek() == "\\", quote == "\"" {
        guard position + 1 < bytes.count else { throw unclosed }
        text += try readEscape()
      } else {
        text.append(bytes[position])
        position += peek() == quote ? 2 : 1
      }
    }
    position += 1
    guard isBlank() || isAtFlowEnd || peek() == ":" || peek() == "#" else {
      throw spansLines ? unclosed : problem("unexpected text after the closing quote")
    }
    // A `#` here usually starts the colour on a later line, which means the first quote was left
    // open.
    if spansLines, peek() == "#" { throw unclosed }
    return String(decoding: text, as: UTF8.self)
  }

  private mutating func readEscape() throws(Problem) -> [UInt8] {
    let letter = peek(1)
    guard let digits = ["x": 2, "u": 4, "U": 8][letter] else {
      position += 2
      guard letter != "\n" else {
        while isBlank(), position < bytes.count { position += 1 }
        return []
      }
      return Self.escapes[letter].map { Array($0.utf8) } ?? [bytes[position - 1]]
    }
    let hex = String(String.UnicodeScalarView((2..<2 + digits).map(peek)))
    guard let code = UInt32(hex, radix: 16) else {
      throw problem("this escape needs \(digits) hex digits")
    }
    position += 2 + digits
    return Array((Unicode.Scalar(code) ?? "\u{fffd}").utf8)
  }
}
