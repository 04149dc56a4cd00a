/// Signatures for tests, which anyone can forge: the key to sign with is the public key's own text.
public struct MemorySignatures: SignatureScheme {
  /// Creates the scheme.
  public init() {}

  /// Joins the key to each message.
  public func sign(_ messages: [String], withKey key: String) throws -> [String] {
    let signer = try SignerKey(key)
    return messages.map { "\(signer)\n\($0)" }
  }

  /// Compares the two parts of the signature.
  public func check(_ signature: String, of message: String, signers: [SignerKey])
    -> SignatureVerdict
  {
    guard let signer = signers.first(where: { signature.hasPrefix("\($0)\n") }) else {
      return .untrusted
    }
    return signature == "\(signer)\n\(message)" ? .valid : .altered
  }
}
