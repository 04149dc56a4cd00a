import TintproofFoundation

/// An OpenSSH public key.
public struct SignerKey: Hashable, Sendable, CustomStringConvertible {
  /// The key's type and its base64 text, without the comment.
  public let description: String

  /// Reads the line of a `.pub` file.
  ///
  /// - Throws: If the text is not a public key. The error does not quote it, as it may be a private
  ///   key.
  public init(_ text: String) throws(RemoteError) {
    guard !text.contains("PRIVATE KEY") else {
      throw RemoteError(
        .invalidInput, "a signer must be a public key, and this is a private one",
        help: "give the .pub file, and keep the private key where you publish")
    }
    let words = text.split(whereSeparator: \.isWhitespace).prefix(2).map(String.init)
    guard words.count == 2, words[0].isVisibleASCII, let data = Data(base64Encoded: words[1]),
      let fields = Self.fields(in: Array(data)), fields.count > 1,
      fields[0].elementsEqual(words[0].utf8)
    else {
      throw RemoteError(
        .invalidInput, "a signer must be a whole OpenSSH public key, such as \"ssh-ed25519 AAAA…\"",
        help: "\"ssh-keygen -t ed25519 -f signer\" makes one in signer.pub")
    }
    description = words.joined(separator: " ")
  }

  /// Whether an SSH signature claims to be by this key. This does not check the signature.
  func isNamed(in signature: String) -> Bool {
    let lines = signature.split(whereSeparator: \.isNewline).filter { !$0.hasPrefix("-----") }
    // The key is the first field after "SSHSIG" and a four-byte version (OpenSSH's PROTOCOL.sshsig).
    guard let data = Data(base64Encoded: lines.joined()), data.starts(with: "SSHSIG".utf8),
      let key = Self.fields(in: Array(data.dropFirst(10)))?.first
    else { return false }
    return description.hasSuffix(" " + Data(key).base64EncodedString())
  }

  /// Splits the key into fields, each prefixed by a four-byte length (RFC 4253, 6.6). Returns nil
  /// if the last field is truncated.
  private static func fields(in bytes: [UInt8]) -> [ArraySlice<UInt8>]? {
    var rest: ArraySlice<UInt8> = bytes[...]
    var fields: [ArraySlice<UInt8>] = []
    while !rest.isEmpty {
      let length = rest.prefix(4).reduce(0) { $0 << 8 | Int($1) }
      guard length <= rest.count - 4 else { return nil }
      fields.append(rest.dropFirst(4).prefix(length))
      rest = rest.dropFirst(4 + length)
    }
    return fields
  }
}
