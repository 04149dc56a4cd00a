import Tintproof
import TintproofFoundation

/// A site created by `tintproof publish`, with the keys and pins that its themes are checked
/// against.
public struct Remote: Hashable, Sendable {
  static let tokenVariablePrefix: String = "TINTPROOF_TOKEN_"

  /// The name that identifies the remote in the cache and the keyring.
  public let name: String
  /// The URL of the site's folder, without a final slash.
  public let url: String
  /// The trusted keys. A signature from any one of them is enough.
  public let signers: [SignerKey]
  /// The server's key must match one of these, if there are any.
  public let pins: [String]
  /// A PEM file of the certificate authorities to trust, for a server with a private one.
  public let authorityFile: String?
  let origin: HTTPSOrigin

  /// Creates a remote.
  ///
  /// - Parameters:
  ///   - name: Lower-case letters, digits and `-`.
  ///   - url: An HTTPS URL, with no user name or query.
  ///   - signers: The text of one or more OpenSSH `.pub` files.
  ///   - pins: Each `sha256//` and the base64 hash of a server's public key. Include a backup.
  ///   - authorityFile: The certificate authorities to trust.
  /// - Throws: What is wrong with an argument.
  public init(
    name: String, url: String, signers: [String], pins: [String] = [], authorityFile: String? = nil
  ) throws(RemoteError) {
    try NameRule.remote.check(name)
    origin = try Self.origin(of: url)
    guard !signers.isEmpty else { throw RemoteError(.invalidInput, "a remote needs a signer") }
    for pin in pins { try Self.check(pin: pin) }
    self.name = name
    self.url = String(url.dropLast(url.reversed().prefix { $0 == "/" }.count))
    self.signers = try signers.map(SignerKey.init)
    self.pins = pins
    self.authorityFile = authorityFile
  }

  /// The environment variable whose token overrides the keyring: `TINTPROOF_TOKEN_` and the name in
  /// capitals, with `_` for `-`.
  public var tokenVariable: String {
    Self.tokenVariablePrefix + name.uppercased().map { $0 == "-" ? "_" : $0 }
  }

  /// The URL of a tenant's envelope.
  ///
  /// - Throws: If the id holds anything but ASCII letters, digits, `-`, `_` and `.`.
  public func url(ofTenant tenant: String) throws(RemoteError) -> String {
    url + "/" + (try Envelope.fileName(ofTenant: tenant))
  }

  /// Validates the URL. The errors do not quote it, because an invalid URL may contain a password.
  private static func origin(of url: String) throws(RemoteError) -> HTTPSOrigin {
    guard url.lowercased().hasPrefix("https://") else {
      throw RemoteError(.invalidInput, "a remote's URL must start with https://")
    }
    guard let origin = HTTPSOrigin(url: url), !url.contains("?"), !url.contains("#") else {
      throw RemoteError(
        .invalidInput,
        "a remote's URL must be a host and a path in ASCII, with no space, user name or query",
        help: "write it like https://example.com/themes")
    }
    return origin
  }

  private static func check(pin: String) throws(RemoteError) {
    let prefix = "sha256//"
    let hash = Data(base64Encoded: String(pin.dropFirst(prefix.count)))
    guard !pin.hasPrefix(prefix) || hash?.count != 32 else { return }
    throw RemoteError(
      .invalidInput, "\(pin.quotedForMessage) is not a pin",
      help: "write sha256// and the 44 base64 characters of the hash of the server's public key")
  }
}
