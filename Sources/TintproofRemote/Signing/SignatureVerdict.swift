/// What a signature proves. Only ``valid`` lets a theme through.
public struct SignatureVerdict: Hashable, Sendable, CustomStringConvertible {
  /// The verdict's name.
  public let description: String

  /// A trusted key signed this very message.
  public static let valid: SignatureVerdict = SignatureVerdict(description: "valid")
  /// It names a trusted key, but does not fit the message.
  public static let altered: SignatureVerdict = SignatureVerdict(description: "altered")
  /// It names no trusted key.
  public static let untrusted: SignatureVerdict = SignatureVerdict(description: "untrusted")
}
