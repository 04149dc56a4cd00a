/// The keys whose values are secret. Keys match by suffix, so `X-Api-Key` matches `apikey`.
struct SecretKeys: Sendable {
  enum Kind: Sendable {
    /// Its value is one word, or is in quotes.
    case word
    /// Its value runs to the end of the line, as an HTTP header's does.
    case line
  }

  static let standard: SecretKeys = {
    var keys = SecretKeys()
    let words = [
      "password", "passwd", "pwd", "passphrase", "passcode", "secret", "token", "apikey",
      "accesskey", "secretkey", "privatekey", "credential", "credentials", "sessionid",
    ]
    for word in words { keys.add(word) }
    for header in ["authorization", "cookie"] { keys.add(header, kind: .line) }
    return keys
  }()

  /// The most bytes to scan backwards for a key, so that a long run of punctuation stays cheap.
  private static let lookbackLimit: Int = 128

  /// Each key's letters and digits, in lower case and in reverse order.
  private var suffixes: [(letters: [UInt8], kind: Kind)] = []
  /// The last letter of each suffix, to reject most keys with one comparison.
  private var lastLetters: [UInt8] = []

  mutating func add(_ key: String, kind: Kind = .word) {
    let letters = key.utf8.reversed().filter(Self.isSignificant).map(\.lowercased)
    guard let last = letters.first else { return }
    suffixes.append((letters, kind))
    lastLetters.append(last)
  }

  /// The kind of the secret key that ends just before `end`, if one does.
  func kind(endingAt end: Int, in bytes: Bytes) -> Kind? {
    guard end > 0 else { return nil }
    let last = bytes[end - 1].lowercased
    for index in lastLetters.indices where lastLetters[index] == last {
      if Self.matches(suffixes[index].letters, bytes, end) { return suffixes[index].kind }
    }
    return nil
  }

  private static func matches(_ letters: [UInt8], _ bytes: Bytes, _ end: Int) -> Bool {
    var matched = 0
    for index in (max(end - lookbackLimit, 0)..<end).reversed() where isSignificant(bytes[index]) {
      guard bytes[index].lowercased == letters[matched] else { return false }
      matched += 1
      if matched == letters.count { return true }
    }
    return false
  }

  private static func isSignificant(_ byte: UInt8) -> Bool { byte.isAlphanumeric || byte >= 0x80 }
}
