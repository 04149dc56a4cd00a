/// Creates and checks signatures. The default implementation is ``SSHSignatures``.
public protocol SignatureScheme: Sendable {
  /// A signature for each of `messages`, in order.
  func sign(_ messages: [String], withKey key: String) throws -> [String]

  /// Whether one of `signers` made `signature` for `message`. It throws only if the check cannot
  /// run.
  func check(_ signature: String, of message: String, signers: [SignerKey]) throws
    -> SignatureVerdict
}

/// The result of checking a signature. A theme is accepted only if it is ``valid``.
public struct SignatureVerdict: Hashable, Sendable, CustomStringConvertible {
  /// The verdict's name.
  public let description: String

  /// A trusted key signed exactly this message.
  public static let valid: SignatureVerdict = SignatureVerdict(description: "valid")
  /// The signature is from a trusted key, but does not match the message.
  public static let altered: SignatureVerdict = SignatureVerdict(description: "altered")
  /// The signature is not from a trusted key.
  public static let untrusted: SignatureVerdict = SignatureVerdict(description: "untrusted")
}

/// An insecure signature scheme for tests. To sign, pass the text of the public key as the key.
public struct MemorySignatures: SignatureScheme {
  /// Creates the scheme.
  public init() {}

  /// Joins the key to each message.
  public func sign(_ messages: [String], withKey key: String) throws -> [String] {
    let signer = try SignerKey(key)
    return messages.map { "\(signer)\n\($0)" }
  }

  /// Compares the key and the message in `signature` with `signers` and `message`.
  public func check(_ signature: String, of message: String, signers: [SignerKey])
    -> SignatureVerdict
  {
    guard let signer = signers.first(where: { signature.hasPrefix("\($0)\n") }) else {
      return .untrusted
    }
    return signature == "\(signer)\n\(message)" ? .valid : .altered
  }
}
