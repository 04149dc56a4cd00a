extension UInt8 {
  static var tab: UInt8 { 0x09 }
  static var lineFeed: UInt8 { 0x0a }
  static var carriageReturn: UInt8 { 0x0d }
  static var space: UInt8 { 0x20 }
  static var quote: UInt8 { UInt8(ascii: "\"") }
  static var apostrophe: UInt8 { UInt8(ascii: "'") }
  static var backslash: UInt8 { UInt8(ascii: "\\") }
  static var slash: UInt8 { UInt8(ascii: "/") }
  static var asterisk: UInt8 { UInt8(ascii: "*") }
  static var comma: UInt8 { UInt8(ascii: ",") }
  static var semicolon: UInt8 { UInt8(ascii: ";") }
  static var colon: UInt8 { UInt8(ascii: ":") }
  static var equals: UInt8 { UInt8(ascii: "=") }
  static var openBrace: UInt8 { UInt8(ascii: "{") }
  static var closeBrace: UInt8 { UInt8(ascii: "}") }
  static var openBracket: UInt8 { UInt8(ascii: "[") }
  static var closeBracket: UInt8 { UInt8(ascii: "]") }

  var isLineBreak: Bool { self == .lineFeed || self == .carriageReturn }
  var isPrintableASCII: Bool { self &- .space < 0x5f }
  var isDigit: Bool { self &- UInt8(ascii: "0") < 10 }
  var isLetter: Bool { (self | 0x20) &- UInt8(ascii: "a") < 26 }
  var startsScalar: Bool { self & 0xc0 != 0x80 }

  /// Whether this is an ASCII character that needs no escape in a string.
  var isPlainText: Bool { Int8(bitPattern: self) >= 0x20 && self != .quote && self != .backslash }

  /// Whether this can start a number, a keyword, or a string whose quotes are missing.
  var startsWord: Bool { isLetter || isDigit || "-+.#$_".utf8.contains(self) }
}

extension ArraySlice<UInt8> {
  /// Counts the occurrences of a byte. It tests eight bytes at a time, because the compiler does
  /// not vectorise the simple loop.
  func count(of byte: UInt8) -> Int {
    let ones: UInt64 = 0x0101_0101_0101_0101
    let lowBits = ones * 0x7f
    let wanted = ones * UInt64(byte)
    return withUnsafeBytes { bytes in
      var count = bytes.suffix(bytes.count % 8).count { $0 == byte }
      for word in 0..<bytes.count / 8 {
        let difference = bytes.loadUnaligned(fromByteOffset: word &* 8, as: UInt64.self) ^ wanted
        // A byte of `matches` is 1 only if that byte of `difference` is zero.
        let matches = (~(((difference & lowBits) &+ lowBits) | difference) >> 7) & ones
        // The multiplication adds the eight bytes together in the highest byte.
        count &+= Int((matches &* ones) >> 56)
      }
      return count
    }
  }
}
