/// Character references and backslash escapes.
extension MarkdownScanner {
  /// No entity has a longer name.
  static let entityNameLimit: Int = 32

  /// Takes `&name;`, `&#35;` or `&#x23;`, and returns the characters that it stands for.
  mutating func takeEntity() -> String? {
    guard take("&") else { return nil }
    if take("#") { return takeNumericEntity() }
    let start: Int = position
    skip(limit: Self.entityNameLimit) { $0.isAlphaOrDecimal }
    return take(";") ? HTMLEntities.characters(named: string(start..<position - 1)) : nil
  }

  /// The text in `range`, with its escapes and entities decoded.
  func unescaped(_ range: Range<Int>) -> String {
    guard range.contains(where: { self[$0] == "\\" || self[$0] == "&" }) else {
      return string(range)
    }
    var text: MarkdownScanner = MarkdownScanner(Array(bytes[range]))
    var decoded: [UInt8] = []
    while !text.isAtEnd {
      if let characters = text.attempt({ $0.takeEntity() }) {
        decoded += characters.utf8
      } else {
        if text.isAtEscape { text.position += 1 }
        decoded.append(text.bytes[text.position])
        text.position += 1
      }
    }
    return String(decoding: decoded, as: UTF8.self)
  }

  private mutating func takeNumericEntity() -> String? {
    let isHex: Bool = take(word: "x")
    let start: Int = position
    skip(limit: isHex ? 6 : 7) { isHex ? $0.isHexadecimal : $0.isDecimal }
    guard let value = UInt32(string(start..<position), radix: isHex ? 16 : 10), take(";") else {
      return nil
    }
    return String((value == 0 ? nil : Unicode.Scalar(value)) ?? "\u{FFFD}")
  }
}
