/// A token of CSS Syntax Level 3.
struct CSSToken: Equatable {
  enum Kind: Equatable {
    case identifier, function, atKeyword, hash, string, url, numeric, space
    /// Any other single character, such as a bracket or a colon.
    case symbol(Unicode.Scalar)
    /// A string that a line break cuts short.
    case badString
  }

  let kind: Kind
  let range: Range<Int>
  /// The name, the contents of a string, or a number's unit. Escapes are still in it.
  let content: Range<Int>

  /// The bracket that ends the block or function which this token starts.
  var closer: Kind? {
    switch kind {
    case .function, .symbol("("): .symbol(")")
    case .symbol("["): .symbol("]")
    case .symbol("{"): .symbol("}")
    default: nil
    }
  }
}

/// Splits CSS into tokens, and drops its comments. Lines must end in LF.
struct CSSTokenizer: IteratorProtocol, Sequence {
  /// Where a comment starts that is never closed.
  private(set) var unclosedComment: Int?

  private let bytes: [UInt8]
  private let end: Int
  private var position: Int

  init(_ bytes: [UInt8], in range: Range<Int>? = nil) {
    self.bytes = bytes
    position = range?.lowerBound ?? 0
    end = range?.upperBound ?? bytes.count
  }

  mutating func next() -> CSSToken? {
    while peek() == "/", peek(1) == "*" { skipComment() }
    guard position < end else { return nil }
    let start = position
    let (kind, content) = scan()
    return CSSToken(kind: kind, range: start..<position, content: content)
  }

  /// The token's content, with its escapes decoded.
  func text(of token: CSSToken) -> String {
    let raw = bytes[token.content]
    guard raw.contains(UInt8(ascii: "\\")) else { return String(decoding: raw, as: UTF8.self) }
    var reader = CSSTokenizer(bytes, in: token.content)
    var decoded: [UInt8] = []
    while reader.position < reader.end {
      if reader.peek() == "\\" {
        decoded += reader.takeEscape()
      } else {
        decoded.append(bytes[reader.position])
        reader.position += 1
      }
    }
    return String(decoding: decoded, as: UTF8.self)
  }

  /// A byte as a character, or NUL past the end. The bytes of a longer character are all above 127.
  private func peek(_ offset: Int = 0) -> Unicode.Scalar {
    Unicode.Scalar(position + offset < end ? bytes[position + offset] : 0)
  }

  private mutating func scan() -> (CSSToken.Kind, Range<Int>) {
    let first = peek()
    if first.isCSSSpace {
      skipSpace()
      return (.space, position..<position)
    }
    if startsNumber { return (.numeric, takeNumber()) }
    if startsName { return takeWord() }
    position += 1
    switch first {
    case "\"", "'": return takeString(until: first)
    case "#" where peek().isInCSSName || startsEscape(): return (.hash, takeName())
    case "@" where startsName: return (.atKeyword, takeName())
    default: return (.symbol(first), position - 1..<position)
    }
  }

  private var startsNumber: Bool {
    let sign = peek() == "+" || peek() == "-" ? 1 : 0
    return peek(sign).isDigit || (peek(sign) == "." && peek(sign + 1).isDigit)
  }

  private var startsName: Bool {
    let offset = peek() == "-" ? 1 : 0
    return (peek(offset).isInCSSName && !peek(offset).isDigit) || startsEscape(at: offset)
  }

  private func startsEscape(at offset: Int = 0) -> Bool {
    peek(offset) == "\\" && peek(offset + 1) != "\n"
  }

  private mutating func skipSpace() {
    while peek().isCSSSpace { position += 1 }
  }

  private mutating func skipDigits() {
    while peek().isDigit { position += 1 }
  }

  private mutating func skipComment() {
    let start = position
    position += 2
    while position < end, peek() != "*" || peek(1) != "/" { position += 1 }
    if position < end { position += 2 } else { unclosedComment = start }
  }

  /// Takes a number, and returns its unit.
  private mutating func takeNumber() -> Range<Int> {
    if peek() == "+" || peek() == "-" { position += 1 }
    skipDigits()
    if peek() == ".", peek(1).isDigit {
      position += 1
      skipDigits()
    }
    let digit = peek(1) == "+" || peek(1) == "-" ? 2 : 1
    if peek() == "e" || peek() == "E", peek(digit).isDigit {
      position += digit
      skipDigits()
    }
    guard peek() == "%" else { return startsName ? takeName() : position..<position }
    position += 1
    return position - 1..<position
  }

  private mutating func takeName() -> Range<Int> {
    let start = position
    while peek().isInCSSName || startsEscape() { skipCharacter() }
    return start..<position
  }

  /// Takes an identifier, the start of a function, or a whole `url()` that has no quotes.
  private mutating func takeWord() -> (CSSToken.Kind, Range<Int>) {
    let name = takeName()
    guard peek() == "(" else { return (.identifier, name) }
    position += 1
    guard name.count == 3, bytes[name].map({ $0 | 0x20 }).elementsEqual("url".utf8) else {
      return (.function, name)
    }
    skipSpace()
    if peek() == "\"" || peek() == "'" { return (.function, name) }
    let start = position
    while position < end, peek() != ")" { skipCharacter() }
    let address = start..<position
    if position < end { position += 1 }
    return (.url, address)
  }

  private mutating func takeString(until quote: Unicode.Scalar) -> (CSSToken.Kind, Range<Int>) {
    let start = position
    while position < end, peek() != quote, peek() != "\n" { skipCharacter() }
    guard peek() == quote else { return (.badString, start..<position) }
    position += 1
    return (.string, start..<position - 1)
  }

  private mutating func skipCharacter() {
    if peek() == "\\" { _ = takeEscape() } else { position += 1 }
  }

  /// Takes a backslash and what it escapes, and returns the bytes that they stand for.
  private mutating func takeEscape() -> [UInt8] {
    position += 1
    let start = position
    while position < start + 6, peek().properties.isASCIIHexDigit { position += 1 }
    guard let code = UInt32(String(decoding: bytes[start..<position], as: UTF8.self), radix: 16)
    else {
      guard position < end else { return [] }
      position += 1
      return bytes[start] == UInt8(ascii: "\n") ? [] : [bytes[start]]
    }
    if peek().isCSSSpace { position += 1 }
    return Array(String((code == 0 ? nil : Unicode.Scalar(code)) ?? "\u{fffd}").utf8)
  }
}

extension Unicode.Scalar {
  fileprivate var isDigit: Bool { value >= 0x30 && value <= 0x39 }
  fileprivate var isCSSSpace: Bool { value == 0x20 || value == 9 || value == 10 || value == 12 }
  fileprivate var isInCSSName: Bool {
    (value | 0x20 >= 0x61 && value | 0x20 <= 0x7a) || isDigit || value >= 0x80 || self == "-"
      || self == "_"
  }
}
