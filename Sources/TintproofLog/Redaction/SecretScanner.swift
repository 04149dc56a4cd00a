/// Finds the secrets in a text, in one pass over its bytes.
struct SecretScanner {
  /// How many bytes at the end of a secret are scanned again. Scanning all of it could take
  /// quadratic time.
  private static let overlap: Int = 32

  private let bytes: Bytes
  private let keys: SecretKeys
  /// The most recent URL in the scan.
  private var url: URLSpan?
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

  /// Scans the word or punctuation mark at `index`. Returns any secret that starts at it or follows
  /// it, and the index to continue from.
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

  private func value(from place: Int, kind: SecretKeys.Kind) -> Range<Int> {
    var start = bytes.end(ofRunFrom: place) { $0.isBlank }
    // Swift prints an optional property as `Optional(…)`.
    if bytes.has("Optional(", at: start) { start += 9 }
    let opening = bytes.end(ofRunFrom: start) { $0.is("\\") || $0.is("[") }
    if opening < bytes.count, bytes[opening].isQuote {
      return quoted(from: opening + 1, isEscaped: opening > start && bytes[opening - 1].is("\\"))
    }
    return start..<bytes.end(ofRunFrom: start) { $0.isVisible || (kind == .line && $0.isBlank) }
  }

  /// - Parameter isEscaped: Whether the quotes are escaped with backslashes, as in JSON nested in
  ///   JSON.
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

/// Finds secrets that have a recognisable format.
extension SecretScanner {
  /// The token prefixes of AWS, GitHub, GitLab, Google, npm, PyPI, Slack, Stripe and others.
  private static let tokenPrefixes: [StaticString] = [
    "AKIA", "ASIA", "ghp_", "gho_", "ghu_", "ghs_", "ghr_", "github_pat_", "glpat-", "AIza", "npm_",
    "pypi-", "xoxa-", "xoxb-", "xoxp-", "xapp-", "sk_live_", "sk_test_", "rk_live_", "sk-",
  ]
  private static let shortestToken: Int = 20

  /// A quick test of whether the text could contain a secret. Most text fails it, and needs no
  /// scan.
  static func isNeeded(for bytes: Bytes) -> Bool {
    var start = 0
    while start < bytes.count {
      let end = bytes.end(ofRunFrom: start) { $0.isWordPart }
      if end < bytes.count, bytes[end].is("=") || bytes[end].is(":") { return true }
      if end - start >= 5,
        end - start >= shortestToken || bytes.has("eyJ", at: start) || bytes.has("--", at: start)
          || bytes.has("bearer", at: start, anyCase: true)
      {
        return true
      }
      start = end + 1
    }
    return false
  }

  /// The range of a secret that starts at `word`, or that follows it as in `Bearer …`.
  private func secret(atWord word: Range<Int>) -> Range<Int>? {
    let start = word.lowerBound
    guard word.count >= 5 else { return nil }
    if bytes.has("eyJ", at: start) { return webToken(from: word) }
    if bytes.has("-----BEGIN", at: start) { return privateKey(from: start) }
    if word.count >= Self.shortestToken,
      Self.tokenPrefixes.contains(where: { bytes.has($0, at: start) })
    {
      return word
    }
    guard word.upperBound < bytes.count, bytes[word.upperBound].isBlank else { return nil }
    if word.count == 6, bytes.has("bearer", at: start, anyCase: true) {
      return bearerToken(after: word.upperBound)
    }
    guard bytes.has("--", at: start), keys.kind(endingAt: word.upperBound, in: bytes) != nil else {
      return nil
    }
    return value(from: word.upperBound, kind: .word)
  }

  /// Finds a JWT. Its parts are joined by dots, and the first is base64 JSON, which starts with
  /// `eyJ`.
  private func webToken(from header: Range<Int>) -> Range<Int>? {
    var end = bytes.end(ofRunFrom: header.upperBound) { $0.isWordPart || $0.is(".") }
    while bytes[end - 1].is(".") { end -= 1 }
    return end > header.upperBound ? header.lowerBound..<end : nil
  }

  /// Finds the token after `Bearer`. A short lower-case word is ignored, because it is ordinary
  /// text, as in "the bearer token has expired".
  private func bearerToken(after place: Int) -> Range<Int>? {
    let start = bytes.end(ofRunFrom: place) { $0.isBlank }
    let end = bytes.end(ofRunFrom: start) { $0.isWordPart || ".~+/=".utf8.contains($0) }
    let isProse = end - start < 16 && bytes[start..<end].allSatisfy { $0.isLowercase || $0.is(".") }
    return isProse ? nil : start..<end
  }

  /// Finds a PEM private key. If its last line is missing, the range runs to the end of the text.
  private func privateKey(from start: Int) -> Range<Int>? {
    let label = start..<min(start + 40, bytes.count)
    guard label.contains(where: { bytes.has("PRIVATE KEY", at: $0) }) else { return nil }
    guard let last = (start..<bytes.count).first(where: { bytes.has("-----END", at: $0) }) else {
      return start..<bytes.count
    }
    let name = bytes.end(ofRunFrom: last + 5) { $0.isAlphanumeric || $0.isBlank }
    return start..<bytes.end(ofRunFrom: name) { $0.is("-") }
  }
}

/// Finds the secrets in a URL: the credentials before `@`, and the values after `?` or `#`.
extension SecretScanner {
  private struct URLSpan {
    /// The start of the query or fragment, or the end of the URL if it has neither.
    let query: Int
    let end: Int
  }

  /// Records the extent of the URL whose `://` ends at `start`, and returns the range of its
  /// credentials.
  private mutating func enterURL(at start: Int) -> Range<Int>? {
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
  private func queryValue(after index: Int) -> Range<Int>? {
    guard let url, (url.query..<url.end).contains(index), bytes[index].is("=") else { return nil }
    return index + 1..<bytes.end(ofRunFrom: index + 1) { Self.isInURL($0) && !$0.is("&") }
  }

  /// Whether the host has a colon followed by something other than a port number. That happens when
  /// a password contains an unescaped `/` or `?`, so that the host appears to end inside the
  /// password.
  private func hasPassword(_ host: Range<Int>) -> Bool {
    guard let colon = bytes[host].firstIndex(where: { $0.is(":") }) else { return false }
    return !bytes[host.lowerBound].is("[")
      && bytes.end(ofRunFrom: colon + 1) { $0.isDigit } < host.upperBound
  }

  private static func isInURL(_ byte: UInt8) -> Bool { byte.isVisible && !byte.is("\"") }
}
