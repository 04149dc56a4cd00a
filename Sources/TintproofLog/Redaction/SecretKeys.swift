/// The names whose values are secret. A key matches by its ending: `X-Api-Key` is an `apikey`.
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

  /// How far back a key is read, so that a long run of punctuation costs little.
  private static let reach: Int = 128

  /// Letters and digits only, in lower case, the last first.
  private var endings: [(letters: [UInt8], kind: Kind)] = []
  /// One for each ending. They rule out most without a look at the rest.
  private var lastLetters: [UInt8] = []

  mutating func add(_ key: String, kind: Kind = .word) {
    let letters = key.utf8.reversed().filter(Self.counts).map(\.lowercased)
    guard let last = letters.first else { return }
    endings.append((letters, kind))
    lastLetters.append(last)
  }

  /// The kind of the secret key that ends just before `end`, if one does.
  func kind(endingAt end: Int, in bytes: Bytes) -> Kind? {
    guard end > 0 else { return nil }
    let last = bytes[end - 1].lowercased
    for index in lastLetters.indices where lastLetters[index] == last {
      if Self.matches(endings[index].letters, bytes, end) { return endings[index].kind }
    }
    return nil
  }

  private static func matches(_ letters: [UInt8], _ bytes: Bytes, _ end: Int) -> Bool {
    var matched = 0
    for index in (max(end - reach, 0)..<end).reversed() where counts(bytes[index]) {
      guard bytes[index].lowercased == letters[matched] else { return false }
      matched += 1
      if matched == letters.count { return true }
    }
    return false
  }

  private static func counts(_ byte: UInt8) -> Bool { byte.isAlphanumeric || byte >= 0x80 }
}
