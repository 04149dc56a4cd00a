/// A recursive-descent parser. It records the errors that it can recover from, and throws the rest.
struct JSONParser {
  /// With more errors than this, the text is probably not JSON, so parsing stops.
  private static let problemLimit: Int = 100

  private let bytes: [UInt8]
  private let isLenient: Bool
  private let isJSON5: Bool
  var offset: Int = 0
  var itemCount: Int = 0
  private(set) var problems: [JSONProblem] = []
  private var depth: Int = 0

  init(bytes: [UInt8], dialect: JSONDocument.Dialect) {
    self.bytes = bytes
    isLenient = dialect != .strict
    isJSON5 = dialect == .json5
  }

  var current: UInt8? { offset < bytes.count ? bytes[offset] : nil }

  /// The offset of the first byte from `start` that fails the test, or the end of the text.
  @inline(__always)
  private func end(from start: Int, while test: (UInt8) -> Bool) -> Int {
    bytes.withUnsafeBufferPointer { bytes in
      var end = start
      while end < bytes.count, test(bytes[end]) { end += 1 }
      return end
    }
  }

  private mutating func report(_ message: String, at range: Range<Int>, help: String?)
    throws(JSONProblem)
  {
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
      try report(
        "there is more text after the end of the JSON value", at: offset..<offset + 1,
        help: "remove it, or look above for a bracket that closes too early")
    }
    return root
  }

  @inline(__always)
  private mutating func readValue() throws(JSONProblem) -> JSONNode {
    guard itemCount < JSONDocument.itemLimit else {
      throw JSONProblem(
        "there are more keys, values and brackets than the limit of \(JSONDocument.itemLimit)",
        at: offset..<offset + 1, help: "keep only the part that holds the colours", isLimit: true)
    }
    itemCount += 1
    let start = offset
    let content: JSONNode.Content =
      if let text = readPlainText() { .string(text) } else { try readOtherContent() }
    return JSONNode(content: content, range: start..<offset)
  }

  private mutating func readOtherContent() throws(JSONProblem) -> JSONNode.Content {
    if current == .openBrace {
      .object(
        try readItems(until: .closeBrace) { parser throws(JSONProblem) in try parser.readMember() })
    } else if current == .openBracket {
      .array(
        try readItems(until: .closeBracket) { parser throws(JSONProblem) in try parser.readValue() }
      )
    } else if let text = try readQuotedText() {
      .string(text)
    } else if current?.startsWord == true {
      try readWord(isWholeFile: depth == 0)
    } else {
      throw unexpected(insteadOf: "a value")
    }
  }

  private mutating func readMember() throws(JSONProblem) -> JSONNode.Member {
    let start = offset
    let key = if let plain = readPlainText() { plain } else { try readOtherKey() }
    let keyRange = start..<offset
    itemCount += 1
    if current == .colon { offset += 1 } else { try readOtherColon(after: keyRange) }
    try skipSpace()
    return JSONNode.Member(key: key, keyRange: keyRange, value: try readValue())
  }

  private mutating func readOtherKey() throws(JSONProblem) -> String {
    if let quoted = try readQuotedText() { quoted } else { try readBareKey() }
  }

  /// The slow path, for a colon that does not directly follow its key.
  private mutating func readOtherColon(after keyRange: Range<Int>) throws(JSONProblem) {
    try skipSpace()
    if current == .equals {
      try report("a key is followed by ':', not '='", at: offset..<offset + 1, help: "write ':'")
      offset += 1
    } else if current == .colon {
      offset += 1
    } else if current == .quote || current == .openBrace || current == .openBracket {
      try report("a colon is missing after this key", at: keyRange, help: "add ':' after it")
    } else {
      throw unexpected(insteadOf: "':'")
    }
  }

  private mutating func readItems<Item>(
    until closer: UInt8, _ readItem: (inout JSONParser) throws(JSONProblem) -> Item
  ) throws(JSONProblem) -> [Item] {
    guard depth < JSONDocument.depthLimit else {
      throw JSONProblem(
        "nesting is deeper than the limit of \(JSONDocument.depthLimit) levels",
        at: offset..<offset + 1, isLimit: true)
    }
    depth += 1
    itemCount += 1
    offset += 1
    var items: [Item] = []
    // Growing the arrays is a large part of parsing a small file. In a large one, spare room in
    // every array would multiply the memory.
    if itemCount < 256 { items.reserveCapacity(32) }
    try skipSpace()
    while current != closer {
      items.append(try readItem(&self))
      try readSeparator(before: closer)
    }
    depth -= 1
    offset += 1
    return items
  }

  @inline(__always)
  private mutating func readSeparator(before closer: UInt8) throws(JSONProblem) {
    if current == .comma {
      let next = end(from: offset + 1) { $0 == .space || $0 == .lineFeed }
      if next < bytes.count, bytes[next] == .quote {
        offset = next
        return
      }
    }
    try readOtherSeparator(before: closer)
  }

  /// The slow path, for all but a comma between an item and a string.
  private mutating func readOtherSeparator(before closer: UInt8) throws(JSONProblem) {
    let itemEnd = offset
    try skipSpace()
    if current == closer { return }
    let separator = offset..<offset + 1
    if current == .semicolon {
      try report("items are separated by ',', not ';'", at: separator, help: "write ','")
    } else if current != .comma {
      guard startsItem else { throw unexpected(insteadOf: "',' or '\(Unicode.Scalar(closer))'") }
      return try report("a comma is missing", at: itemEnd..<itemEnd, help: "add ',' here")
    }
    offset += 1
    try skipSpace()
    while current == .comma {
      try report("there are two commas in a row", at: offset..<offset + 1, help: "remove one")
      offset += 1
      try skipSpace()
    }
    if current == closer, !isLenient {
      try report("strict JSON has no comma after the last item", at: separator, help: "remove it")
    }
  }

  private var startsItem: Bool {
    guard let current else { return false }
    return current == .openBrace || current == .openBracket || current.startsWord
      || quoteLength > 0
  }

  private func unexpected(insteadOf expected: String) -> JSONProblem {
    guard let scalar = currentScalar else { return unexpectedEnd }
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

  private var unexpectedEnd: JSONProblem {
    let end = bytes.lastIndex { $0 > .space }.map { $0 + 1 } ?? 0
    return JSONProblem(
      "the file ends before its JSON does", at: end..<end,
      help: "add the closing '}' or ']', or copy the file again if it was cut off")
  }

  private var currentScalar: Unicode.Scalar? {
    String(decoding: bytes[offset...].prefix(4), as: UTF8.self).unicodeScalars.first
  }

  // MARK: White space and comments

  /// Skips white space and comments.
  @inline(__always)
  mutating func skipSpace() throws(JSONProblem) {
    offset = end(from: offset) { $0 == .space || $0 == .lineFeed }
    if let byte = current, byte == .slash || !byte.isPrintableASCII { try skipOtherSpace() }
  }

  /// The slow path, for comments and for white space other than spaces and line feeds.
  private mutating func skipOtherSpace() throws(JSONProblem) {
    while let byte = current {
      if byte == .space || byte.isLineBreak || byte == .tab {
        offset += 1
      } else if byte == .slash {
        guard try skipComment() else { return }
      } else if isLenient, byte >= 0x80 || byte < .space, let scalar = currentScalar,
        Self.isInvisible(scalar)
      {
        offset += UTF8.width(scalar)
      } else {
        return
      }
    }
  }

  /// No-break and zero-width spaces, a stray byte-order mark, and the end-of-file mark of DOS.
  private static func isInvisible(_ scalar: Unicode.Scalar) -> Bool {
    scalar.properties.isWhitespace || [0x1a, 0x200b, 0xfeff].contains(scalar.value)
  }

  mutating func skipComment() throws(JSONProblem) -> Bool {
    let opening = offset..<offset + 2
    guard opening.upperBound <= bytes.count else { return false }
    switch bytes[offset + 1] {
    case .slash where isJSON5:
      skipJSON5Line()
    case .slash:
      offset = bytes[offset...].firstIndex(where: \.isLineBreak) ?? bytes.count
    case .asterisk:
      let end = bytes.indices.dropFirst(offset + 3).first {
        bytes[$0] == .slash && bytes[$0 - 1] == .asterisk
      }
      guard let end else {
        throw JSONProblem("this comment is never closed", at: opening, help: "end it with */")
      }
      offset = end + 1
    default:
      return false
    }
    if !isLenient { try report("strict JSON has no comments", at: opening, help: "remove it") }
    return true
  }

  // MARK: Strings

  /// The length in bytes of the quotation mark here (straight, single or curly), or 0.
  private var quoteLength: Int {
    if current == .quote || current == .apostrophe { return 1 }
    let isCurly =
      current == 0xe2 && offset + 2 < bytes.count && bytes[offset + 1] == 0x80
      && (0x98...0x9e).contains(bytes[offset + 2])
    return isCurly ? 3 : 0
  }

  /// Reads a string, or returns nil if none starts here.
  private mutating func readQuotedText() throws(JSONProblem) -> String? {
    if current == .quote || isJSON5 && current == .apostrophe { return try readEscapedText() }
    return quoteLength > 0 ? try readMisquotedText() : nil
  }

  /// The fast path: reads ASCII text in double quotes that has no escapes. For anything else, it
  /// returns nil and does not advance.
  @inline(__always)
  private mutating func readPlainText() -> String? {
    guard current == .quote else { return nil }
    let start = offset + 1
    let end = end(from: start) { $0.isPlainText }
    guard end < bytes.count, bytes[end] == .quote else { return nil }
    offset = end + 1
    return bytes.withUnsafeBufferPointer { bytes in
      String(unsafeUninitializedCapacity: end - start) {
        $0.initialize(fromContentsOf: UnsafeBufferPointer(rebasing: bytes[start..<end]))
      }
    }
  }

  /// The slow path, for text that is not plain ASCII in double quotes.
  private mutating func readEscapedText() throws(JSONProblem) -> String {
    let start = offset
    var text: [UInt8] = []
    let quote = bytes[start]
    offset += 1
    while current != quote {
      guard let byte = current else { throw unexpectedEnd }
      if byte.isLineBreak {
        throw JSONProblem(
          "this text has no closing quote on its line", at: start..<offset,
          help: #"end it with a straight \#(Unicode.Scalar(quote)), or write a line break as \n"#)
      }
      if byte == .backslash {
        text += try readEscape().utf8
        continue
      }
      if byte < .space, !isJSON5, !(isLenient && byte == .tab) {
        try report(
          "text holds a raw control character", at: offset..<offset + 1,
          help: #"remove it, or write \u"# + UInt32(byte).hex(width: 4))
      }
      text.append(byte)
      offset += 1
    }
    offset += 1
    if let valid = String(validating: text, as: UTF8.self) { return valid }
    try report("this text is not UTF-8", at: start..<offset, help: "save the file as UTF-8")
    return String(decoding: text, as: UTF8.self)
  }

  private mutating func readEscape() throws(JSONProblem) -> String {
    let start = offset
    if let unit = readCodeUnit() {
      let afterFirst = offset
      if UTF16.isLeadSurrogate(unit), let trail = readCodeUnit(), UTF16.isTrailSurrogate(trail) {
        return String(decoding: [unit, trail], as: UTF16.self)
      }
      offset = afterFirst
      return String(decoding: [unit], as: UTF16.self)
    }
    offset += 1
    guard let letter = current else { throw unexpectedEnd }
    let meaning: String? =
      switch Unicode.Scalar(letter) {
      case "\"", "\\", "/": String(Unicode.Scalar(letter))
      case "b": "\u{8}"
      case "f": "\u{c}"
      case "n": "\n"
      case "r": "\r"
      case "t": "\t"
      default: nil
      }
    guard let meaning else {
      if isJSON5, let text = readJSON5Escape() { return text }
      try report(
        "this is not an escape that JSON knows", at: start..<offset + 1,
        help: #"write \\ for a backslash, or \u and four hex digits for a character"#)
      return "\\"
    }
    offset += 1
    return meaning
  }

  /// Reads `\uXXXX`. If there is none here, it returns nil and does not advance.
  private mutating func readCodeUnit() -> UInt16? {
    guard offset + 6 <= bytes.count, bytes[offset...].starts(with: #"\u"#.utf8) else { return nil }
    let digits = bytes[offset + 2..<offset + 6]
    guard digits.allSatisfy({ $0.isDigit || $0.isLetter }),
      let unit = UInt16(String(decoding: digits, as: UTF8.self), radix: 16)
    else { return nil }
    offset += 6
    return unit
  }

  private mutating func readMisquotedText() throws(JSONProblem) -> String {
    let start = offset
    let style = current == .apostrophe ? "single" : "curly"
    offset += quoteLength
    let textStart = offset
    while let byte = current, !byte.isLineBreak,
      quoteLength == 0 || (byte == .apostrophe) != (bytes[start] == .apostrophe)
    {
      offset += 1
    }
    let text = String(decoding: bytes[textStart..<offset], as: UTF8.self)
    offset += quoteLength
    try report(
      "JSON needs straight double quotes, not \(style) ones", at: start..<offset,
      help: "write \(JSONValue.quoted(text))")
    return text
  }

  // MARK: Numbers, keywords and unquoted text

  /// Reads a number, `true`, `false` or `null`. Any other word is treated as an unquoted string.
  private mutating func readWord(isWholeFile: Bool) throws(JSONProblem) -> JSONNode.Content {
    let start = offset
    skipWord()
    let word = String(decoding: bytes[start..<offset], as: UTF8.self)
    if Self.isNumber(bytes[start..<offset]), let number = Double(word) { return .number(number) }
    if let keyword = Self.keyword(word) { return keyword }
    if isJSON5, JSON5.isNumber(bytes[start..<offset]), let number = Double(word) {
      return .number(number)
    }
    if isWholeFile {
      offset = start
      throw unexpected(insteadOf: "a value")
    }
    if current == nil { throw unexpectedEnd }
    if let keyword = Self.keyword(word.lowercased()) {
      try report(
        "JSON's keywords are in lower case", at: start..<offset, help: "write \(word.lowercased())")
      return keyword
    }
    if let number = Double(word), number.isFinite, word.utf8.count < 6 {
      try report(
        "JSON does not write numbers this way", at: start..<offset,
        help: "write \(JSONValue.number(number).text(indented: false))")
      return .number(number)
    }
    skipRestOfPhrase()
    let text = String(decoding: bytes[start..<offset], as: UTF8.self)
    try report(
      "this value needs quotes", at: start..<offset, help: "write \(JSONValue.quoted(text))")
    if current == .quote, offset + 1 < bytes.count, !bytes[offset + 1].startsWord { offset += 1 }
    return .string(text)
  }

  private mutating func readBareKey() throws(JSONProblem) -> String {
    if isJSON5, let key = readIdentifier() { return key }
    let start = offset
    guard current?.startsWord == true else { throw unexpected(insteadOf: "a key in quotes") }
    if current == UInt8(ascii: "#") {
      throw JSONProblem(
        "'#' does not start a comment here", at: start..<start + 1, help: "write // instead")
    }
    skipWord()
    let key = String(decoding: bytes[start..<offset], as: UTF8.self)
    if current == .quote { offset += 1 }
    try report("this key needs quotes", at: start..<offset, help: "write \(JSONValue.quoted(key))")
    return key
  }

  private mutating func skipWord() {
    while current?.startsWord == true { offset += 1 }
  }

  /// Skips the rest of `Acme Corp` or `rgb(1, 2, 3)`, so that one mistake is reported only once.
  private mutating func skipRestOfPhrase() {
    var isInParentheses = false
    var end = offset
    for index in offset..<bytes.count {
      let byte = bytes[index]
      if byte == UInt8(ascii: "(") { isInParentheses = true }
      if byte == UInt8(ascii: ")") { isInParentheses = false }
      let stops = isInParentheses ? "\"}]" : "\"}],;/"
      if byte.isLineBreak || stops.utf8.contains(byte) { break }
      if byte > .space { end = index + 1 }
    }
    offset = end
  }

  private static func keyword(_ word: String) -> JSONNode.Content? {
    switch word {
    case "true": .bool(true)
    case "false": .bool(false)
    case "null": .null
    default: nil
    }
  }

  /// Checks the number grammar of RFC 8259 §6, which is stricter than `Double`'s initialiser.
  private static func isNumber(_ word: ArraySlice<UInt8>) -> Bool {
    var rest = word
    func skip(oneOf marks: String) -> Bool {
      guard let first = rest.first, marks.utf8.contains(first) else { return false }
      rest.removeFirst()
      return true
    }
    func skipDigits() -> Bool {
      let count = rest.count
      rest = rest.drop(while: \.isDigit)
      return rest.count < count
    }
    _ = skip(oneOf: "-")
    guard skip(oneOf: "0") || skipDigits() else { return false }
    if skip(oneOf: "."), !skipDigits() { return false }
    if skip(oneOf: "eE") {
      _ = skip(oneOf: "+-")
      guard skipDigits() else { return false }
    }
    return rest.isEmpty
  }

  // MARK: JSON5

  /// Reads a key without quotes. If there is none here, it returns nil and does not advance.
  private mutating func readIdentifier() -> String? {
    let start = offset
    if current?.isDigit == true { return nil }
    offset = end(from: start) {
      $0.isLetter || $0.isDigit || $0 == UInt8(ascii: "$") || $0 == UInt8(ascii: "_")
    }
    var key = String(decoding: bytes[start..<offset], as: UTF8.self)
    while current != .colon {
      let before = offset
      let next = if let unit = readCodeUnit() { Unicode.Scalar(unit) } else { currentScalar }
      let isAllowed = key.isEmpty ? JSON5.startsIdentifier : JSON5.continuesIdentifier
      guard let next, isAllowed(next) else {
        offset = before
        break
      }
      if offset == before { offset += UTF8.width(next) }
      key.unicodeScalars.append(next)
    }
    // A key such as `on-primary` needs quotes, and the caller says so.
    if !key.isEmpty, current?.startsWord != true { return key }
    offset = start
    return nil
  }

  /// Reads what follows a backslash, for the escapes that JSON lacks. If it is not valid, this
  /// returns nil and does not advance.
  private mutating func readJSON5Escape() -> String? {
    guard let scalar = currentScalar else { return nil }
    let rest = bytes[(offset + 1)...]
    var length = UTF8.width(scalar)
    let text: String
    switch scalar {
    case "v": text = "\u{b}"
    case "0" where rest.first?.isDigit != true: text = "\0"
    case "0"..."9", "u": return nil
    case "x":
      guard rest.prefix(2).count(where: \.isHexDigit) == 2,
        let byte = UInt8(String(decoding: rest.prefix(2), as: UTF8.self), radix: 16)
      else { return nil }
      length = 3
      text = String(Unicode.Scalar(byte))
    case "\r" where rest.first == .lineFeed:
      length = 2
      text = ""
    default:
      // Bytes that are not UTF-8 decode to U+FFFD, which has a different length.
      guard bytes[offset...].starts(with: String(scalar).utf8) else { return nil }
      text = JSON5.endsLine(scalar) ? "" : String(scalar)
    }
    offset += length
    return text
  }

  private mutating func skipJSON5Line() {
    repeat {
      // U+2028 and U+2029 both start with 0xe2.
      offset = end(from: offset + 1) { !$0.isLineBreak && $0 != 0xe2 }
    } while currentScalar.map(JSON5.endsLine) == false
  }
}
