/// One UTF-8 byte of code, which can be compared with an ASCII literal.
struct SourceByte: Hashable, ExpressibleByUnicodeScalarLiteral {
  let value: UInt8

  init(_ value: UInt8) {
    self.value = value
  }

  init(unicodeScalarLiteral scalar: Unicode.Scalar) {
    value = UInt8(ascii: scalar)
  }

  var isDigit: Bool { isBetween("0", "9") }
  var isUppercase: Bool { isBetween("A", "Z") }
  var isLowercase: Bool { isBetween("a", "z") }
  var isSpace: Bool { self == " " || self == "\t" }
  var isQuote: Bool { self == "\"" || self == "'" }
  /// Whether this is a second, third or fourth byte of a scalar.
  var isContinuation: Bool { value & 0xC0 == 0x80 }
  var lowercased: SourceByte { isUppercase ? SourceByte(value | 0x20) : self }

  /// Whether a name can have this byte. All of non-ASCII counts, so a word never splits a scalar.
  var isWord: Bool { isLowercase || isUppercase || isDigit || self == "_" || value >= 0x80 }

  /// Whether this is a space, or the line break that a cursor reads beyond its line.
  var isBlank: Bool { isSpace || self == "\n" }

  var isOperator: Bool {
    switch self {
    case "=", "+", "-", "*", "/", "%", "<", ">", "!", "&", "|", "^", "~", "?", ":": true
    default: false
    }
  }

  private func isBetween(_ first: SourceByte, _ last: SourceByte) -> Bool {
    value >= first.value && value <= last.value
  }
}
