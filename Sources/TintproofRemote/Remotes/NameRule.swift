import Tintproof

/// The characters allowed in a name, chosen so that it needs no escaping in a path, a URL or a
/// command's arguments.
package struct NameRule: Sendable {
  /// Capitals and `_` are not allowed, so that no two remotes share an environment variable for
  /// their token.
  package static let remote: NameRule = NameRule(
    noun: "a remote's name", allowsCapitals: false, punctuation: "-")
  package static let tenant: NameRule = NameRule(
    noun: "a remote tenant's id", allowsCapitals: true, punctuation: "-_.")
  static let account: NameRule = NameRule(
    noun: "an account", allowsCapitals: true, punctuation: "-_.@+")

  private static let lengthLimit: Int = 100

  let noun: String
  let allowsCapitals: Bool
  let punctuation: String

  package func allows(_ name: String) -> Bool {
    (1...Self.lengthLimit).contains(name.utf8.count) && name.utf8.prefix(1).allSatisfy(isPlain)
      && name.utf8.allSatisfy { isPlain($0) || punctuation.utf8.contains($0) }
  }

  package func check(_ name: String) throws(RemoteError) {
    guard !allows(name) else { return }
    throw RemoteError(
      .invalidInput, "\(name.quotedForMessage) cannot be \(noun)",
      help: """
        use up to \(Self.lengthLimit) \(allowsCapitals ? "ASCII" : "lower-case") letters, digits \
        or \(punctuation.map { "\"\($0)\"" }.joined(separator: ", ")), with a letter or digit first
        """)
  }

  private func isPlain(_ byte: UInt8) -> Bool {
    switch Unicode.Scalar(byte) {
    case "a"..."z", "0"..."9": true
    case "A"..."Z": allowsCapitals
    default: false
    }
  }
}
