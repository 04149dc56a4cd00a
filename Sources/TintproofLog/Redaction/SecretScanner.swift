/// Finds the secrets in a text, in one pass over its bytes.
struct SecretScanner {
  /// How much of a secret is scanned too. All of it could take quadratic time.
  private static let overlap: Int = 32

  let bytes: Bytes
  let keys: SecretKeys
  /// The URL that the scan last entered.
  var url: URLSpan?
  private var found: [Range<Int>] = []

  init(bytes: Bytes, keys: SecretKeys) {
    self.bytes = bytes
    self.keys = keys
  }

  mutating func findSecrets() -> [Range<Int>] {
    var index = 0
    while index < bytes.count {
      let (secret, next) = step(at: index)
      index = next
      guard let secret, !secret.isEmpty else { continue }
      if !isPlaceholder(secret) { found.append(secret) }
      // The end of one secret may introduce the next, as in `token: Bearer …`.
      index = max(next, secret.upperBound - Self.overlap)
    }
    return found
  }

  /// The secret that the word or mark at `index` is or introduces, and where that word or mark ends.
  private mutating func step(at index: Int) -> (secret: Range<Int>?, next: Int) {
    let byte = bytes[index]
    if byte.isWordPart {
      let end = bytes.end(ofRunFrom: index) { $0.isWordPart }
      return (secret(atWord: index..<end), end)
    }
    if byte.is(":"), bytes.has("://", at: index) { return (enterURL(at: index + 3), index + 3) }
    guard byte.is("=") || byte.is(":") else { return (nil, index + 1) }
    return (queryValue(after: index) ?? value(afterSeparator: index), index + 1)
  }

  /// The value in `password=…`, `password: …` or `"password" => "…"`.
  private func value(afterSeparator index: Int) -> Range<Int>? {
    var keyEnd = index
    while keyEnd > 0, case let byte = bytes[keyEnd - 1],
      byte.isBlank || byte.isQuote || byte.is("\\") || byte.is("]")
    { keyEnd -= 1 }
    guard let kind = keys.kind(endingAt: keyEnd, in: bytes) else { return nil }
    return value(from: index + (bytes.has("=>", at: index) ? 2 : 1), kind: kind)
  }

  func value(from place: Int, kind: SecretKeys.Kind) -> Range<Int> {
    var start = bytes.end(ofRunFrom: place) { $0.isBlank }
    // This is how Swift describes a property that may be nil.
    if bytes.has("Optional(", at: start) { start += 9 }
    let opening = bytes.end(ofRunFrom: start) { $0.is("\\") || $0.is("[") }
    if opening < bytes.count, bytes[opening].isQuote {
      return quoted(from: opening + 1, isEscaped: opening > start && bytes[opening - 1].is("\\"))
    }
    return start..<bytes.end(ofRunFrom: start) { $0.isPrinting || (kind == .line && $0.isBlank) }
  }

  /// - Parameter isEscaped: Whether the quotes have backslashes, as those of JSON inside JSON do.
  private func quoted(from start: Int, isEscaped: Bool) -> Range<Int> {
    var backslashes = 0
    for index in start..<bytes.count {
      let closes = isEscaped ? backslashes % 4 == 1 : backslashes % 2 == 0
      if bytes[index] == bytes[start - 1], closes { return start..<index - (isEscaped ? 1 : 0) }
      backslashes = bytes[index].is("\\") ? backslashes + 1 : 0
    }
    return start..<bytes.count
  }

  private func isPlaceholder(_ range: Range<Int>) -> Bool {
    bytes[range].elementsEqual(Placeholder.private.utf8)
  }
}
