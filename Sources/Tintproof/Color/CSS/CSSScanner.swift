/// A cursor that reads white space, words and numbers from CSS text.
struct CSSScanner {
  private let bytes: [UInt8]
  private(set) var position: Int = 0

  init(_ text: String) {
    bytes = Array(text.utf8)
  }

  var isAtEnd: Bool { position == bytes.count }

  /// What is left, quoted for a message.
  var rest: String { String(decoding: bytes[position...], as: UTF8.self).quotedForMessage }

  func error(at position: Int? = nil, _ message: String) -> ColorSyntaxError {
    let scalars = bytes[..<(position ?? self.position)].count { !UTF8.isContinuation($0) }
    return ColorSyntaxError(offset: scalars, message: message)
  }

  func lowercased(_ range: Range<Int>) -> String {
    String(decoding: bytes[range], as: UTF8.self).lowercased()
  }

  func hexDigit(at position: Int) -> UInt32? {
    position < bytes.count ? bytes[position].hexDigit : nil
  }

  mutating func take(_ expected: Unicode.Scalar) -> Bool {
    guard !isAtEnd, scalar(at: position) == expected else { return false }
    position += 1
    return true
  }

  /// Skips white space and comments. Text pasted from a web page often has no-break spaces.
  mutating func skipSpace() {
    while true {
      switch (scalar(at: position), scalar(at: position + 1)) {
      case (" ", _), ("\t"..."\r", _): position += 1
      case ("\u{c2}", "\u{a0}"): position += 2
      case ("/", "*"):
        let end = (position + 2..<bytes.count).first {
          scalar(at: $0) == "*" && scalar(at: $0 + 1) == "/"
        }
        position = end.map { $0 + 2 } ?? bytes.count
      default: return
      }
    }
  }

  /// Takes letters, digits and hyphens.
  mutating func takeWord() -> Range<Int> {
    let start = position
    while true {
      switch scalar(at: position) {
      case "a"..."z", "A"..."Z", "0"..."9", "-": position += 1
      default: return start..<position
      }
    }
  }

  /// Takes a number such as `-1.5e3` or `.5`, bounded so that all arithmetic on it stays finite.
  mutating func takeNumber() -> Double? {
    let start = position
    let whole = endOfDigits(from: endOfSign(at: start))
    var end = whole
    if scalar(at: end) == ".", isDigit(at: end + 1) { end = endOfDigits(from: end + 1) }
    guard end > endOfSign(at: start) else { return nil }
    if scalar(at: end) == "e" || scalar(at: end) == "E", isDigit(at: endOfSign(at: end + 1)) {
      end = endOfDigits(from: endOfSign(at: end + 1))
    }
    guard let number = Double(String(decoding: bytes[start..<end], as: UTF8.self)) else {
      return nil
    }
    position = end
    return number.clamped(to: -1e9...1e9)
  }

  /// The byte at `position` as a scalar, or NUL past the end.
  private func scalar(at position: Int) -> Unicode.Scalar {
    Unicode.Scalar(position < bytes.count ? bytes[position] : 0)
  }

  private func isDigit(at position: Int) -> Bool { ("0"..."9").contains(scalar(at: position)) }

  private func endOfSign(at position: Int) -> Int {
    scalar(at: position) == "+" || scalar(at: position) == "-" ? position + 1 : position
  }

  private func endOfDigits(from start: Int) -> Int {
    var end = start
    while isDigit(at: end) { end += 1 }
    return end
  }
}
