/// The start of a line whose end has not arrived. It is not shown while it could be markup.
struct PartialLine {
  /// The line, without a last character that is incomplete.
  let bytes: [UInt8]

  init(_ bytes: [UInt8]) {
    let tail: ArraySlice<UInt8> = bytes.suffix(3)
    // The leading ones of a character's first byte are its length.
    if let lead = tail.lastIndex(where: { !UTF8.isContinuation($0) }),
      (~bytes[lead]).leadingZeroBitCount > bytes.count - lead
    {
      self.bytes = Array(bytes[..<lead])
    } else {
      self.bytes = bytes
    }
  }

  /// Whether the line is only marks so far, or may open a code block or define a link.
  var isUndecided: Bool {
    var text: MarkdownScanner = MarkdownScanner(bytes)
    while text.skip(while: { $0.isOne(of: " \t>-+*_=#|:") }) > 0 || Self.takeNumber(&text) {}
    if text.next == "[" { return Self.mayBeDefinitionOrCheckBox(text) }
    if CodeFence(MarkdownLine(Array(text.rest))) != nil { return true }
    text.skip { $0.isOne(of: "`~*_") }
    return text.isAtEnd
  }

  func mayClose(_ fence: CodeFence) -> Bool {
    var text: MarkdownScanner = MarkdownScanner(bytes)
    text.skip { $0.isSpaceOrTab || $0 == ">" }
    text.skip { $0 == fence.mark }
    return text.isAtEnd
  }

  /// Takes what is or may become the number of a list item.
  private static func takeNumber(_ text: inout MarkdownScanner) -> Bool {
    var number: MarkdownScanner = text
    guard number.skip(limit: ListMarker.digitLimit, while: { $0.isDecimal }) > 0 else {
      return false
    }
    let hasMark: Bool = number.take(".") || number.take(")")
    guard number.isAtEnd || (hasMark && number.next.isSpaceOrTab) else { return false }
    text = number
    return true
  }

  private static func mayBeDefinitionOrCheckBox(_ start: MarkdownScanner) -> Bool {
    var text: MarkdownScanner = start
    text.skip(limit: MarkdownScanner.labelLimit) { $0 != "]" }
    if text.take(word: "]:") { return true }
    _ = text.take("]")
    text.skipSpacing()
    return text.isAtEnd
  }
}
