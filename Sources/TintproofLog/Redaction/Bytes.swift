/// A borrowed buffer of UTF-8 text.
typealias Bytes = UnsafeBufferPointer<UInt8>

extension Bytes {
  /// The index of the first byte from `start` that fails `test`, or the end of the buffer.
  @inline(__always)
  func end(ofRunFrom start: Int, while test: (UInt8) -> Bool) -> Int {
    var index = start
    while index < count, test(self[index]) { index += 1 }
    return index
  }

  @inline(__always)
  func has(_ text: StaticString, at start: Int, anyCase: Bool = false) -> Bool {
    let length = text.utf8CodeUnitCount
    guard start >= 0, start + length <= count else { return false }
    for offset in 0..<length {
      let byte = anyCase ? self[start + offset].lowercased : self[start + offset]
      if byte != text.utf8Start[offset] { return false }
    }
    return true
  }

  /// The text with each range replaced by a placeholder, or nil if there are no ranges. Overlapping
  /// ranges get one placeholder.
  func redacting(_ ranges: [Range<Int>]) -> String? {
    guard !ranges.isEmpty else { return nil }
    var output: [UInt8] = []
    var done: Int = 0
    for range in ranges.sorted(by: { $0.lowerBound < $1.lowerBound }) {
      if range.lowerBound >= done {
        output += self[done..<range.lowerBound]
        output += Placeholder.redacted.utf8
      }
      done = Swift.max(done, range.upperBound)
    }
    return String(decoding: output + self[done...], as: UTF8.self)
  }
}

extension UInt8 {
  var isDigit: Bool { self &- UInt8(ascii: "0") < 10 }
  var isLowercase: Bool { self &- UInt8(ascii: "a") < 26 }
  var lowercased: UInt8 { self &- UInt8(ascii: "A") < 26 ? self | 0x20 : self }
  var isAlphanumeric: Bool { isDigit || lowercased.isLowercase }
  /// Whether it is in the alphabet of base64url, in which most tokens are written.
  var isWordPart: Bool { isAlphanumeric || `is`("-") || `is`("_") }
  var isBlank: Bool { `is`(" ") || `is`("\t") }
  var isQuote: Bool { `is`("\"") || `is`("'") }
  /// Whether it is neither a space nor a control character.
  var isVisible: Bool { self > 0x20 }

  @inline(__always)
  func `is`(_ mark: Unicode.Scalar) -> Bool { UInt32(self) == mark.value }
}
