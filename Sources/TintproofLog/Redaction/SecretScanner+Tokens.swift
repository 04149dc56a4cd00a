/// Secrets that are known by their shape.
extension SecretScanner {
  /// How the keys of AWS, GitHub, GitLab, Google, npm, PyPI, Slack, Stripe and others begin.
  private static let tokenPrefixes: [StaticString] = [
    "AKIA", "ASIA", "ghp_", "gho_", "ghu_", "ghs_", "ghr_", "github_pat_", "glpat-", "AIza", "npm_",
    "pypi-", "xoxa-", "xoxb-", "xoxp-", "xapp-", "sk_live_", "sk_test_", "rk_live_", "sk-",
  ]
  private static let shortestToken: Int = 20

  /// Whether the text has anything that a secret could start from. Most texts have not.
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

  /// The secret that `word` is, begins or introduces.
  func secret(atWord word: Range<Int>) -> Range<Int>? {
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

  /// A JWT's parts are joined by dots, and the first is JSON in base64, which begins with `eyJ`.
  private func webToken(from header: Range<Int>) -> Range<Int>? {
    var end = bytes.end(ofRunFrom: header.upperBound) { $0.isWordPart || $0.is(".") }
    while bytes[end - 1].is(".") { end -= 1 }
    return end > header.upperBound ? header.lowerBound..<end : nil
  }

  /// A short word in lower case is prose, as in "the bearer token has expired".
  private func bearerToken(after place: Int) -> Range<Int>? {
    let start = bytes.end(ofRunFrom: place) { $0.isBlank }
    let end = bytes.end(ofRunFrom: start) { $0.isWordPart || ".~+/=".utf8.contains($0) }
    let isProse = end - start < 16 && bytes[start..<end].allSatisfy { $0.isLowercase || $0.is(".") }
    return isProse ? nil : start..<end
  }

  /// A PEM block, up to the end of its last line or else of the text.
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
