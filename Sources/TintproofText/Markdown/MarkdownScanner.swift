/// A position in UTF-8 text.
///
/// All of Markdown's marks are ASCII, so the scanner reads single bytes. It gives each as a scalar,
/// to be compared with a literal. Outside the text it gives NUL, which the text never contains.
struct MarkdownScanner {
  let bytes: [UInt8]
  var position: Int

  init(_ bytes: [UInt8], at position: Int = 0) {
    self.bytes = bytes
    self.position = position
  }

  subscript(index: Int) -> Unicode.Scalar {
    index >= 0 && index < bytes.count ? Unicode.Scalar(bytes[index]) : "\0"
  }

  var next: Unicode.Scalar { self[position] }
  var isAtEnd: Bool { position >= bytes.count }
  var rest: ArraySlice<UInt8> { bytes[position...] }

  /// Whether the next two bytes are a backslash and the mark that it escapes.
  var isAtEscape: Bool { next == "\\" && self[position + 1].isASCIIMark }

  func string(_ range: Range<Int>) -> String {
    String(decoding: bytes[range], as: UTF8.self)
  }

  /// Whether `word`, given in lower case, stands at `index` in either case.
  func has(_ word: String, at index: Int) -> Bool {
    var index: Int = index
    for byte in word.utf8 {
      let found: Unicode.Scalar = self[index]
      guard found.value | (found.isAlpha ? 0x20 : 0) == byte else { return false }
      index += 1
    }
    return true
  }

  mutating func take(_ mark: Unicode.Scalar) -> Bool {
    guard next == mark else { return false }
    position += 1
    return true
  }

  mutating func take(word: String) -> Bool {
    guard has(word, at: position) else { return false }
    position += word.utf8.count
    return true
  }

  /// Runs `scan`, and moves back if it finds nothing.
  mutating func attempt<Found>(_ scan: (inout MarkdownScanner) -> Found?) -> Found? {
    let start: Int = position
    let found: Found? = scan(&self)
    if found == nil { position = start }
    return found
  }

  /// Returns how many bytes it skipped.
  @discardableResult
  mutating func skip(limit: Int = .max, while matches: (Unicode.Scalar) -> Bool) -> Int {
    let start: Int = position
    while !isAtEnd, position - start < limit, matches(next) { position += 1 }
    return position - start
  }

  @discardableResult
  mutating func skipSpacing() -> Int {
    skip { $0.isSpacing }
  }

  /// Moves past the next `word`, or to the end if there is none.
  mutating func skip(past word: String) -> Bool {
    while !isAtEnd {
      if take(word: word) { return true }
      position += 1
    }
    return false
  }

  /// Where the bytes that match and that end at `end` begin, but not before `floor`.
  func start(before end: Int, floor: Int = 0, while matches: (Unicode.Scalar) -> Bool) -> Int {
    var start: Int = end
    while start > floor, matches(self[start - 1]) { start -= 1 }
    return start
  }

  /// `range` without the spacing at its ends.
  func trimmed(_ range: Range<Int>) -> Range<Int> {
    let end: Int = start(before: range.upperBound, floor: range.lowerBound) { $0.isSpacing }
    return (range.first { !self[$0].isSpacing } ?? end)..<end
  }

  /// The whole character that starts at `index`. The end of the text counts as a line ending.
  func character(at index: Int) -> Unicode.Scalar {
    guard bytes.indices.contains(index) else { return "\n" }
    if self[index].isASCII { return self[index] }
    return string(index..<min(index + 4, bytes.count)).unicodeScalars.first ?? "\n"
  }

  /// The whole character that ends before `index`.
  func character(before index: Int) -> Unicode.Scalar {
    guard !self[index - 1].isASCII else { return character(at: index - 1) }
    return string(max(index - 4, 0)..<index).unicodeScalars.last ?? "\n"
  }
}

/// The character classes of the CommonMark specification.
extension Unicode.Scalar {
  var isSpaceOrTab: Bool { self == " " || self == "\t" }
  var isSpacing: Bool { isSpaceOrTab || self == "\n" }
  var isDecimal: Bool { value &- 0x30 < 10 }
  var isHexadecimal: Bool { isDecimal || (value | 0x20) &- 0x61 < 6 }
  var isAlpha: Bool { (value | 0x20) &- 0x61 < 26 }
  var isAlphaOrDecimal: Bool { isAlpha || isDecimal }
  var isASCIIMark: Bool { value > 0x20 && value < 0x7F && !isAlphaOrDecimal }
  var isSpaceOrControl: Bool { value <= 0x20 || value == 0x7F }

  var isUnicodeSpacing: Bool {
    isASCII ? isSpacing || self == "\u{C}" : properties.generalCategory == .spaceSeparator
  }

  var isUnicodeMark: Bool {
    guard !isASCII else { return isASCIIMark }
    switch properties.generalCategory {
    case .connectorPunctuation, .dashPunctuation, .openPunctuation, .closePunctuation,
      .initialPunctuation, .finalPunctuation, .otherPunctuation, .mathSymbol, .currencySymbol,
      .modifierSymbol, .otherSymbol:
      return true
    default:
      return false
    }
  }

  func isOne(of marks: String) -> Bool {
    marks.utf8.contains { $0 == value }
  }
}
