/// Lists the keys of a YAML file with their scalar values, which is all that a scheme needs.
///
/// It reads block and flow mappings, every style of scalar, comments, tags and anchors on scalars.
/// It builds no tree, so it never recurses, and an alias costs no more than its own text.
struct YAMLScanner {
  struct Entry {
    var key: String
    /// `nil` for a key that holds a collection, or nothing.
    var value: String?
    /// The value, or the key if there is none.
    var range: Range<Int>
    var isTopLevel: Bool
  }

  struct Problem: Error {
    var message: String
    var range: Range<Int>
  }

  /// A scheme has about 30.
  private static let itemLimit: Int = 10_000

  let bytes: [UInt8]
  var position: Int = 0
  /// Where each bracket that is still open is.
  var brackets: [Int] = []
  /// Everything before ``problem``.
  private(set) var entries: [Entry] = []
  private(set) var problem: Problem?
  private var anchors: [String: String] = [:]
  private var itemCount: Int = 0
  private var lineStart: Int = 0
  private var topColumn: Int?
  private var keyColumn: Int = 0

  /// - Parameter bytes: UTF-8, with line feeds alone.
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
  func peek(_ offset: Int = 0) -> Unicode.Scalar {
    position + offset < bytes.count ? Unicode.Scalar(bytes[position + offset]) : "\n"
  }

  func isBlank(_ offset: Int = 0) -> Bool {
    peek(offset) == " " || peek(offset) == "\t" || peek(offset) == "\n"
  }

  mutating func skipSpaces() {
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

  mutating func skipLine() {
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
    let (start, column) = (position, position - lineStart)
    let text = try readScalar(isKey: true)
    let range = start..<position
    skipSpaces()
    if peek() == ":" {
      position += 1
      let top = topColumn ?? column
      let isTopLevel = brackets.isEmpty ? column <= top : brackets.count == 1 && topColumn == nil
      if brackets.isEmpty { (topColumn, keyColumn) = (top, column) }
      entries.append(Entry(key: text, range: range, isTopLevel: isTopLevel))
      try readValue()
    } else if let last = entries.indices.last, column > keyColumn || !brackets.isEmpty {
      // A value on the line below its key, more of one, or an item of a list.
      if entries[last].value == nil {
        (entries[last].value, entries[last].range) = (text, range)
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
      let (isAnchor, word) = (peek() == "&", readWord())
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
    // No colour or name is longer, and each alias of a long text would be read again.
    if let anchor { anchors[anchor] = value.utf8.count <= 1000 ? value : nil }
    entries[entries.count - 1].value = value
    entries[entries.count - 1].range = start..<position
  }

  /// YAML takes `base00: #1e1e2e` for a comment, but nobody who writes it means one.
  private var isAtBareColor: Bool {
    (1...6).allSatisfy { peek($0).properties.isASCIIHexDigit } && (isBlank(7) || peek(7) == ",")
  }

  func problem(_ message: String) -> Problem {
    Problem(message: message, range: position..<min(position + 1, bytes.count))
  }
}
