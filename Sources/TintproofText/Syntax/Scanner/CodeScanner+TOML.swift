/// Reads TOML's tables, keys and bare values.
extension CodeScanner {
  /// Reads a `[table]` or `[[array]]` header.
  mutating func startTOMLLine() {
    guard state.frames.isEmpty, state.collectionDepth == 0 else { return }
    cursor.advance(to: cursor.skippingSpaces(from: cursor.start))
    guard cursor.current == "[" else { return }
    var openQuote: SourceByte?
    let close = cursor.end(from: cursor.position) { byte in
      if byte == openQuote {
        openQuote = nil
      } else if openQuote == nil, byte.isQuote {
        openQuote = byte
      }
      return openQuote != nil || byte != "]"
    }
    cursor.advance(to: cursor.end(from: close) { $0 == "]" }, as: .type)
  }

  mutating func scanTOMLToken() {
    if scanStartOfRegion() || scanCollectionBracket() { return }
    let end = cursor.end(from: cursor.position) {
      $0.isWord || $0 == "-" || $0 == "+" || $0 == "." || $0 == ":"
    }
    guard end > cursor.position else {
      return cursor.advance(by: 1, as: cursor.current == "=" ? .operator : nil)
    }
    let isKey = cursor[cursor.skippingSpaces(from: end)] == "=" || cursor[end].isQuote
    let isNumber = cursor.current.isDigit || cursor.current == "+" || cursor.current == "-"
    let kind = isNumber ? .number : grammar.words[cursor.hash(of: cursor.position..<end)]?.kind
    cursor.advance(to: end, as: isKey ? .property : kind)
  }

  /// Reads a bracket of an array or an inline table, which YAML writes in the same way.
  mutating func scanCollectionBracket() -> Bool {
    switch cursor.current {
    case "[", "{": state.collectionDepth += 1
    case "]", "}": state.collectionDepth = max(0, state.collectionDepth - 1)
    default: return false
    }
    cursor.advance(by: 1)
    return true
  }
}
