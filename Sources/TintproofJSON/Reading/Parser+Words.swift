extension Parser {
  /// Reads a number, `true`, `false` or `null`. Anything else is text that lacks its quotes.
  mutating func readWord(isWholeFile: Bool) throws(JSONProblem) -> JSONNode.Content {
    let start = offset
    skipWord()
    let word = String(decoding: bytes[start..<offset], as: UTF8.self)
    if Self.isNumber(bytes[start..<offset]), let number = Double(word) { return .number(number) }
    if let keyword = Self.keyword(word) { return keyword }
    if isWholeFile {
      offset = start
      throw unexpected(insteadOf: "a value")
    }
    if current == nil { throw cutOff }
    if let keyword = Self.keyword(word.lowercased()) {
      try note(
        "JSON's keywords are in lower case", at: start..<offset, help: "write \(word.lowercased())")
      return keyword
    }
    if let number = Double(word), number.isFinite, word.utf8.count < 6 {
      try note(
        "JSON does not write numbers this way", at: start..<offset,
        help: "write \(JSONValue.number(number).text(indented: false))")
      return .number(number)
    }
    skipRestOfPhrase()
    let text = String(decoding: bytes[start..<offset], as: UTF8.self)
    try note("this value needs quotes", at: start..<offset, help: "write \(JSONValue.quoted(text))")
    if current == .quote, offset + 1 < bytes.count, !bytes[offset + 1].startsWord { offset += 1 }
    return .string(text)
  }

  mutating func readBareKey() throws(JSONProblem) -> String {
    let start = offset
    guard current?.startsWord == true else { throw unexpected(insteadOf: "a key in quotes") }
    if current == UInt8(ascii: "#") {
      throw JSONProblem(
        "'#' does not start a comment here", at: start..<start + 1, help: "write // instead")
    }
    skipWord()
    let key = String(decoding: bytes[start..<offset], as: UTF8.self)
    if current == .quote { offset += 1 }
    try note("this key needs quotes", at: start..<offset, help: "write \(JSONValue.quoted(key))")
    return key
  }

  private mutating func skipWord() {
    while current?.startsWord == true { offset += 1 }
  }

  /// Takes in the rest of `Acme Corp` or `rgb(1, 2, 3)`, so that one slip is one problem.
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

  /// The grammar of RFC 8259 §6, which is narrower than what `Double` reads.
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
}
