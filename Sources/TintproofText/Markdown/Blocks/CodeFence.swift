/// The line of backticks or tildes that opens a code block.
struct CodeFence {
  let mark: Unicode.Scalar
  let indent: Int
  let info: String
  private let length: Int

  init?(_ line: MarkdownLine) {
    var text: MarkdownScanner = line.content
    let mark: Unicode.Scalar = text.next
    guard mark == "`" || mark == "~" else { return nil }
    self.length = text.skip { $0 == mark }
    guard length >= 3, mark == "~" || !text.rest.contains(UInt8(ascii: "`")) else { return nil }
    self.mark = mark
    self.indent = line.indent
    self.info = text.unescaped(text.trimmed(text.position..<text.bytes.count))
  }

  func isClosed(by line: MarkdownLine) -> Bool {
    var text: MarkdownScanner = line.content
    guard !line.isIndented, text.skip(while: { $0 == mark }) >= length else { return false }
    text.skipSpacing()
    return text.isAtEnd
  }
}
