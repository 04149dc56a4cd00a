extension YAMLScanner {
  private static let escapes: [Unicode.Scalar: Unicode.Scalar] = [
    "0": "\0", "a": "\u{7}", "b": "\u{8}", "t": "\t", "n": "\n", "v": "\u{b}", "f": "\u{c}",
    "r": "\r", "e": "\u{1b}", "N": "\u{85}", "_": "\u{a0}", "L": "\u{2028}", "P": "\u{2029}",
  ]

  mutating func readScalar(isKey: Bool) throws(Problem) -> String {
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

  mutating func readWord() -> String {
    let start = position
    while !isBlank(), !isAtFlowEnd { position += 1 }
    return String(decoding: bytes[start..<position], as: UTF8.self)
  }

  /// The lines under `|` or `>`, joined by spaces.
  mutating func readBlock(deeperThan column: Int) -> String {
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
    let (start, quote) = (position, peek())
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
    // `"#…` is more often the next line's colour than a comment.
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
