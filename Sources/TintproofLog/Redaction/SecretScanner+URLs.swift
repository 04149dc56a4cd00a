/// The secrets of a URL: what comes before `@`, and the values after `?` or `#`.
extension SecretScanner {
  struct URLSpan {
    /// Where the query or fragment begins, or else the end.
    let query: Int
    let end: Int
  }

  /// Notes the URL whose `://` ends at `start`, and returns its credentials.
  mutating func enterURL(at start: Int) -> Range<Int>? {
    let isNested = start < url?.end ?? 0
    let hostEnd = bytes.end(ofRunFrom: start) { Self.isInURL($0) && !$0.is("/") && !$0.is("?") }
    var sign = bytes[start..<hostEnd].lastIndex { $0.is("@") }
    if !isNested {
      let end = bytes.end(ofRunFrom: start, while: Self.isInURL)
      if sign == nil, hasPassword(start..<hostEnd) {
        sign = bytes[start..<end].lastIndex { $0.is("@") }
      }
      let query = bytes[(sign ?? start)..<end].firstIndex { $0.is("?") || $0.is("#") }
      url = URLSpan(query: query ?? end, end: end)
    }
    return sign.map { start..<$0 }
  }

  /// The value that follows the `=` at `index`, if that is in a URL's query or fragment.
  func queryValue(after index: Int) -> Range<Int>? {
    guard let url, (url.query..<url.end).contains(index), bytes[index].is("=") else { return nil }
    return index + 1..<bytes.end(ofRunFrom: index + 1) { Self.isInURL($0) && !$0.is("&") }
  }

  /// Whether a colon is followed by something other than a port. People leave `/` and `?` in a
  /// password unescaped, and then the host seems to end inside it.
  private func hasPassword(_ host: Range<Int>) -> Bool {
    guard let colon = bytes[host].firstIndex(where: { $0.is(":") }) else { return false }
    return !bytes[host.lowerBound].is("[")
      && bytes.end(ofRunFrom: colon + 1) { $0.isDigit } < host.upperBound
  }

  private static func isInURL(_ byte: UInt8) -> Bool { byte.isPrinting && !byte.is("\"") }
}
