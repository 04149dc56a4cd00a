/// Headings and rules, read from the content of a line.
extension MarkdownScanner {
  /// The level and text of a heading that starts with `#`.
  var atxHeading: (level: Int, text: [UInt8])? {
    var line: MarkdownScanner = self
    let level: Int = line.skip { $0 == "#" }
    guard (1...6).contains(level), line.isAtEnd || line.next.isSpaceOrTab else { return nil }
    var text: Range<Int> = trimmed(line.position..<bytes.count)
    let closing: Int = start(before: text.upperBound, floor: text.lowerBound) { $0 == "#" }
    if self[closing - 1].isSpaceOrTab { text = trimmed(text.lowerBound..<closing) }
    return (level, Array(bytes[text]))
  }

  /// The level of the heading that this line of `=` or `-` makes of the paragraph above.
  var setextLevel: Int? {
    guard next == "=" || next == "-" else { return nil }
    var line: MarkdownScanner = self
    line.skip { $0 == next }
    line.skipSpacing()
    return line.isAtEnd ? (next == "=" ? 1 : 2) : nil
  }

  var isThematicBreak: Bool {
    guard next == "*" || next == "-" || next == "_" else { return false }
    var line: MarkdownScanner = self
    var count: Int = 0
    while line.take(next) {
      count += 1
      line.skipSpacing()
    }
    return count >= 3 && line.isAtEnd
  }
}
