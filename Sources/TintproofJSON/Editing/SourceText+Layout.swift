/// The space and comments between the tokens of valid JSON.
extension SourceText {
  /// The file's own line ending.
  var lineBreak: String {
    guard let first = bytes.firstIndex(where: \.isLineBreak) else { return "\n" }
    return text(in: first..<first + lineBreakLength(at: first))
  }

  /// The indentation before `offset`, or nil if something else is before it on its line.
  func margin(before offset: Int) -> String? {
    let start = startOfBlanks(before: offset)
    return start > 0 && bytes[start - 1].isLineBreak ? text(in: start..<offset) : nil
  }

  /// The place of the next token, if it is a comma.
  func comma(after offset: Int) -> Int? {
    var parser = Parser(bytes: bytes, isLenient: true)
    parser.offset = offset
    try? parser.skipSpace()
    return parser.current == .comma ? parser.offset : nil
  }

  /// The end of the comments that start on this line, which belong to what is before them.
  func endOfRemarks(after offset: Int) -> Int {
    var parser = Parser(bytes: bytes, isLenient: true)
    var end = offset
    while true {
      parser.offset = endOfBlanks(after: end)
      if parser.current?.isLineBreak == true { return parser.offset }
      guard parser.current == .slash, (try? parser.skipComment()) == true else { return end }
      end = parser.offset
    }
  }

  /// A range with the space that would be left over without it: its whole line, if it is alone.
  func padded(_ range: Range<Int>) -> Range<Int> {
    let start = startOfBlanks(before: range.lowerBound)
    let end = endOfBlanks(after: range.upperBound)
    guard margin(before: range.lowerBound) != nil else { return start..<range.upperBound }
    let lineBreak = lineBreakLength(at: end)
    return lineBreak > 0 ? start..<end + lineBreak : range.lowerBound..<end
  }

  func startOfBlanks(before offset: Int) -> Int {
    bytes[..<offset].lastIndex { $0 != .space && $0 != .tab }.map { $0 + 1 } ?? 0
  }

  func endOfBlanks(after offset: Int) -> Int {
    bytes[offset...].firstIndex { $0 != .space && $0 != .tab } ?? bytes.count
  }

  private func lineBreakLength(at offset: Int) -> Int {
    if bytes[offset...].starts(with: [.carriageReturn, .lineFeed]) { return 2 }
    return bytes[offset...].first?.isLineBreak == true ? 1 : 0
  }
}
