extension Parser {
  /// The length in bytes of the quotation mark here (straight, single or curly), or 0.
  var quoteLength: Int {
    if current == .quote || current == .apostrophe { return 1 }
    let isCurly =
      current == 0xe2 && offset + 2 < bytes.count && bytes[offset + 1] == 0x80
      && (0x98...0x9e).contains(bytes[offset + 2])
    return isCurly ? 3 : 0
  }

  /// Reads a string, or returns nil if none starts here.
  mutating func readQuotedText() throws(JSONProblem) -> String? {
    guard current == .quote else { return quoteLength > 0 ? try readMisquotedText() : nil }
    let start = offset + 1
    let end = end(from: start) { $0.isPlainText }
    guard end < bytes.count, bytes[end] == .quote else { return try readEscapedText() }
    offset = end + 1
    return bytes.withUnsafeBufferPointer { bytes in
      String(unsafeUninitializedCapacity: end - start) {
        $0.initialize(fromContentsOf: UnsafeBufferPointer(rebasing: bytes[start..<end]))
      }
    }
  }

  /// The slow path, for text that is not plain ASCII.
  private mutating func readEscapedText() throws(JSONProblem) -> String {
    let start = offset
    var text: [UInt8] = []
    offset += 1
    while current != .quote {
      guard let byte = current else { throw cutOff }
      if byte.isLineBreak {
        throw JSONProblem(
          "this text has no closing quote on its line", at: start..<offset,
          help: #"end it with a straight ", or write a line break as \n"#)
      }
      if byte == .backslash {
        text += try readEscape().utf8
        continue
      }
      if byte < .space, !(isLenient && byte == .tab) {
        try note(
          "text holds a raw control character", at: offset..<offset + 1,
          help: #"remove it, or write \u"# + UInt32(byte).hex(width: 4))
      }
      text.append(byte)
      offset += 1
    }
    offset += 1
    if let valid = String(validating: text, as: UTF8.self) { return valid }
    try note("this text is not UTF-8", at: start..<offset, help: "save the file as UTF-8")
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
    guard let letter = current else { throw cutOff }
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
      try note(
        "this is not an escape that JSON knows", at: start..<offset + 1,
        help: #"write \\ for a backslash, or \u and four hex digits for a character"#)
      return "\\"
    }
    offset += 1
    return meaning
  }

  /// Reads `\uXXXX`, or stays put.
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
    try note(
      "JSON needs straight double quotes, not \(style) ones", at: start..<offset,
      help: "write \(JSONValue.quoted(text))")
    return text
  }
}
