/// A slice of a file's UTF-8. Its indices are offsets in the file.
typealias ConfigText = ArraySlice<UInt8>

extension ConfigText {
  var string: String { String(decoding: self, as: UTF8.self) }

  var withoutSpace: ConfigText {
    var text = drop(while: \.isConfigSpace)
    while text.last?.isConfigSpace == true { text.removeLast() }
    return text
  }

  var withoutQuotes: ConfigText {
    count >= 2 && first == last && (begins("\"") || begins("'")) ? dropFirst().dropLast() : self
  }

  /// The first word, and what follows it.
  var wordAndRest: (word: ConfigText, rest: ConfigText) {
    let word = prefix { !$0.isConfigSpace }
    return (word, self[word.endIndex...].withoutSpace)
  }

  /// The value without a trailing comment. A comment mark must follow a space, so a colour's `#` is
  /// kept.
  var withoutComment: ConfigText {
    let marks = Array("#!".utf8)
    let start = indices.dropFirst().first { marks.contains(self[$0]) && self[$0 - 1].isConfigSpace }
    return self[..<(start ?? endIndex)].withoutSpace
  }

  func begins(_ text: String) -> Bool { starts(with: text.utf8) }

  func equals(_ text: String) -> Bool { elementsEqual(text.utf8) }

  /// Splits at the first `separator`, and trims the white space around both parts.
  func halves(around separator: Unicode.Scalar) -> (key: ConfigText, value: ConfigText)? {
    firstIndex(of: UInt8(ascii: separator)).map {
      (self[..<$0].withoutSpace, self[($0 + 1)...].withoutSpace)
    }
  }

  /// The text after the first `mark`, or `nil` if there is none.
  func after(_ mark: String) -> ConfigText? {
    let bytes = Array(mark.utf8)
    return indices.first { self[$0] == bytes.first && self[$0...].starts(with: bytes) }
      .map { self[($0 + bytes.count)...] }
  }

  /// The non-blank lines, with white space trimmed.
  var configLines: some Sequence<ConfigText> {
    sequence(state: self) { rest in
      rest = rest.drop(while: \.isConfigSpace)
      let line = rest.prefix { $0 != UInt8(ascii: "\n") }
      rest = rest[line.endIndex...]
      return line.isEmpty ? nil : line.withoutSpace
    }
  }
}

extension UInt8 {
  var isConfigSpace: Bool { self == 0x20 || (0x09...0x0d).contains(self) }

  /// Whether this is an ASCII letter, a digit or `_`.
  var isConfigWord: Bool {
    (0x61...0x7a).contains(self | 0x20) || (0x30...0x39).contains(self) || self == 0x5f
  }
}

extension ImportSource {
  /// The lines of a configuration file. The sequence is empty for a JSON object or XML.
  var configLines: some Sequence<ConfigText> {
    let text = utf8[...].withoutSpace
    return (looksLikeJSON || text.begins("<") ? [] : text).configLines
  }

  /// Parses `value` as a colour, or throws an error with its location.
  func color<Value>(_ value: ConfigText, of slot: SchemeSlot, parse: (String) -> Value?)
    throws(ImportError) -> Value
  {
    // `#abc` is a valid colour. But at the very end of a file whose other colours have six digits,
    // it means that the file is truncated.
    let isLast = value.endIndex == utf8.count
    let isTruncated = isLast && value.count == 4 && value.begins("#") && hasSixDigitColor
    if !isTruncated, let color = parse(value.string) { return color }
    throw notAColor(value.string, of: slot, at: value.indices)
  }

  func notAColor(_ text: String, of slot: SchemeSlot, at range: Range<Int>) -> ImportError {
    let cause = range.upperBound == utf8.count ? "; the file may be cut short" : ""
    return ImportError(
      "\(slot.name) is \(text.quotedForMessage), which is not a whole colour\(cause)",
      help: "write one such as #1d1f21", at: location(ofText: range), code: .invalidColor)
  }

  private var hasSixDigitColor: Bool {
    configLines.contains { $0.suffix(7).begins("#") && $0.count > 7 }
  }
}
