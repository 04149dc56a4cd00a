/// Makes and checks signatures. ``SSHSignatures`` is the real one.
public protocol SignatureScheme: Sendable {
  /// A signature for each of `messages`, in order.
  func sign(_ messages: [String], withKey key: String) throws -> [String]

  /// Whether one of `signers` made `signature` for `message`. It throws only if it cannot tell.
  func check(_ signature: String, of message: String, signers: [SignerKey]) throws
    -> SignatureVerdict
}
