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
  var isHexDigit: Bool { isDigit || (self | 0x20) &- UInt8(ascii: "a") < 6 }
  var startsScalar: Bool { self & 0xc0 != 0x80 }

  /// Whether this is an ASCII character that needs no escape in a string.
  var isPlainText: Bool { Int8(bitPattern: self) >= 0x20 && self != .quote && self != .backslash }

  /// Whether this can start a number, a keyword, or a string whose quotes are missing.
  var startsWord: Bool { isLetter || isDigit || "-+.#$_".utf8.contains(self) }
}

extension ArraySlice<UInt8> {
  /// Counts the occurrences of a byte. It sums short runs in a `UInt8` and avoids `==`, because
  /// the compiler vectorises only that form of the loop.
  func count(of byte: UInt8) -> Int {
    // The largest multiple of 32 bytes whose count cannot overflow.
    let runLength = 224
    return withUnsafeBufferPointer { bytes in
      stride(from: 0, to: bytes.count, by: runLength).reduce(0) { count, start in
        let run = bytes.extracting(start..<Swift.min(start + runLength, bytes.count))
        return count + Int(run.reduce(0 as UInt8) { $0 &+ (1 &- Swift.min($1 ^ byte, 1)) })
      }
    }
  }
}
