/// A recursive-descent reader. It notes a slip that it can see past, and throws at any other.
struct Parser {
  /// Past this many, the text is not JSON with slips but something else.
  private static let problemLimit: Int = 100

  let bytes: [UInt8]
  let isLenient: Bool
  var offset: Int = 0
  private(set) var problems: [JSONProblem] = []
  private var depth: Int = 0

  init(bytes: [UInt8], isLenient: Bool) {
    self.bytes = bytes
    self.isLenient = isLenient
  }

  var current: UInt8? { offset < bytes.count ? bytes[offset] : nil }

  /// Where the run of bytes that begins at `start` ends.
  @inline(__always)
  func end(from start: Int, while belongs: (UInt8) -> Bool) -> Int {
    bytes.withUnsafeBufferPointer { bytes in
      var end = start
      while end < bytes.count, belongs(bytes[end]) { end += 1 }
      return end
    }
  }

  mutating func note(_ message: String, at range: Range<Int>, help: String?) throws(JSONProblem) {
    guard problems.count < Self.problemLimit else {
      throw JSONProblem(
        "reading stopped after \(Self.problemLimit) problems", at: range, isLimit: true)
    }
    problems.append(JSONProblem(message, at: range, help: help))
  }

  mutating func readDocument() throws(JSONProblem) -> JSONNode {
    try skipSpace()
    guard current != nil else {
      throw JSONProblem("the file is empty", at: 0..<0, help: "the least it can hold is {}")
    }
    let root = try readValue()
    try skipSpace()
    if current != nil {
      try note(
        "there is more text after the end of the JSON value", at: offset..<offset + 1,
        help: "remove it, or look above for a bracket that closes too early")
    }
    return root
  }

  private mutating func readValue() throws(JSONProblem) -> JSONNode {
    let start = offset
    let content: JSONNode.Content
    if current == .openBrace {
      content = .object(
        try readItems(until: .closeBrace) { parser throws(JSONProblem) in try parser.readMember() })
    } else if current == .openBracket {
      content = .array(
        try readItems(until: .closeBracket) { parser throws(JSONProblem) in try parser.readValue() }
      )
    } else if let text = try readQuotedText() {
      content = .string(text)
    } else if current?.startsWord == true {
      content = try readWord(isWholeFile: depth == 0)
    } else {
      throw unexpected(insteadOf: "a value")
    }
    return JSONNode(content: content, range: start..<offset)
  }

  private mutating func readMember() throws(JSONProblem) -> JSONNode.Member {
    let start = offset
    let key = if let quoted = try readQuotedText() { quoted } else { try readBareKey() }
    let keyRange = start..<offset
    try skipSpace()
    if current == .equals {
      try note("a key is followed by ':', not '='", at: offset..<offset + 1, help: "write ':'")
      offset += 1
    } else if current == .colon {
      offset += 1
    } else if current == .quote || current == .openBrace || current == .openBracket {
      try note("a colon is missing after this key", at: keyRange, help: "add ':' after it")
    } else {
      throw unexpected(insteadOf: "':'")
    }
    try skipSpace()
    return JSONNode.Member(key: key, keyRange: keyRange, value: try readValue())
  }

  private mutating func readItems<Item>(
    until closer: UInt8, _ readItem: (inout Parser) throws(JSONProblem) -> Item
  ) throws(JSONProblem) -> [Item] {
    guard depth < JSONDocument.depthLimit else {
      throw JSONProblem(
        "nesting is deeper than the limit of \(JSONDocument.depthLimit) levels",
        at: offset..<offset + 1, isLimit: true)
    }
    depth += 1
    offset += 1
    var items: [Item] = []
    try skipSpace()
    while current != closer {
      items.append(try readItem(&self))
      try readSeparator(before: closer)
    }
    depth -= 1
    offset += 1
    return items
  }

  private mutating func readSeparator(before closer: UInt8) throws(JSONProblem) {
    let itemEnd = offset
    try skipSpace()
    if current == closer { return }
    let separator = offset..<offset + 1
    if current == .semicolon {
      try note("items are separated by ',', not ';'", at: separator, help: "write ','")
    } else if current != .comma {
      guard startsItem else { throw unexpected(insteadOf: "',' or '\(Unicode.Scalar(closer))'") }
      return try note("a comma is missing", at: itemEnd..<itemEnd, help: "add ',' here")
    }
    offset += 1
    try skipSpace()
    while current == .comma {
      try note("there are two commas in a row", at: offset..<offset + 1, help: "remove one")
      offset += 1
      try skipSpace()
    }
    if current == closer, !isLenient {
      try note("strict JSON has no comma after the last item", at: separator, help: "remove it")
    }
  }

  private var startsItem: Bool {
    guard let current else { return false }
    return current == .openBrace || current == .openBracket || current.startsWord
      || quoteLength > 0
  }

  func unexpected(insteadOf expected: String) -> JSONProblem {
    guard let scalar = currentScalar else { return cutOff }
    let found =
      switch scalar.value {
      case 0x21...0x7e: "'\(scalar)'"
      case 0xfffd: "bytes that are not UTF-8"
      default: "the character U+" + scalar.value.hex(width: 4).uppercased()
      }
    return JSONProblem(
      "expected \(expected), but found \(found)", at: offset..<offset + 1,
      help: depth == 0 ? "this does not look like JSON, which starts with '{'" : nil)
  }

  var cutOff: JSONProblem {
    let end = bytes.lastIndex { $0 > .space }.map { $0 + 1 } ?? 0
    return JSONProblem(
      "the file ends before its JSON does", at: end..<end,
      help: "add the closing '}' or ']', or copy the file again if it was cut off")
  }

  var currentScalar: Unicode.Scalar? {
    String(decoding: bytes[offset...].prefix(4), as: UTF8.self).unicodeScalars.first
  }
}
