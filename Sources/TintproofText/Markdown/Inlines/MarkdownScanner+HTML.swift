/// Raw HTML. After a failure, the position is where the text stopped matching.
extension MarkdownScanner {
  /// What ends the comment, processing instruction, CDATA section or declaration that starts here.
  var htmlTerminator: String? {
    if has("<!--", at: position) { return "-->" }
    if has("<?", at: position) { return "?>" }
    if rest.starts(with: "<![CDATA[".utf8) { return "]]>" }
    return has("<!", at: position) && self[position + 2].isAlpha ? ">" : nil
  }

  /// Takes an opening or a closing tag.
  mutating func takeHTMLTag() -> Bool {
    guard take("<") else { return false }
    let isClosing: Bool = take("/")
    guard next.isAlpha else { return false }
    skip { $0.isAlphaOrDecimal || $0 == "-" }
    while skipSpacing() > 0, !isClosing, next.isAlpha || next == "_" || next == ":" {
      guard takeAttribute() else { return false }
    }
    if !isClosing { _ = take("/") }
    return take(">")
  }

  private mutating func takeAttribute() -> Bool {
    skip { $0.isAlphaOrDecimal || $0.isOne(of: "_.:-") }
    let nameEnd: Int = position
    skipSpacing()
    guard take("=") else {
      position = nameEnd
      return true
    }
    skipSpacing()
    let quote: Unicode.Scalar = next
    guard take("\"") || take("'") else {
      return skip { !$0.isSpacing && !$0.isOne(of: "\"'=<>`") } > 0
    }
    skip { $0 != quote }
    return take(quote)
  }
}
