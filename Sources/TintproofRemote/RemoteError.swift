import Tintproof
import TintproofLog

/// Why a theme was not published or synced. Its text never contains a token or a control character.
public struct RemoteError: Error, Hashable, CustomStringConvertible {
  /// The kind of failure, for code that handles some kinds differently.
  public struct Cause: Hashable, Sendable, CustomStringConvertible {
    /// A name for logs, such as `wrong-tenant`.
    public let description: String
    /// Whether a reply arrived and was rejected, so that a retry is unlikely to help.
    public let isRefusal: Bool

    private init(_ name: String, isRefusal: Bool = false) {
      description = name
      self.isRefusal = isRefusal
    }

    /// A name, URL, key, pin, serial or token is not well formed.
    public static let invalidInput: Cause = Cause("invalid-input")
    /// `curl`, `ssh-keygen` or the keyring's program is missing, or failed.
    public static let tool: Cause = Cause("tool")
    /// A file cannot be read or written.
    public static let file: Cause = Cause("file")
    /// There is no connection to the server, or it broke.
    public static let unreachable: Cause = Cause("unreachable")
    /// The server took too long.
    public static let timedOut: Cause = Cause("timed-out")
    /// The server requires a token, or rejected the one that was sent.
    public static let unauthorized: Cause = Cause("unauthorized")
    /// The server has no theme for the tenant.
    public static let notFound: Cause = Cause("not-found")
    /// The server is busy or returned an error.
    public static let server: Cause = Cause("server")
    /// The server's certificate is not trusted.
    public static let certificate: Cause = Cause("certificate", isRefusal: true)
    /// The server's key matches no pin.
    public static let pin: Cause = Cause("pin", isRefusal: true)
    /// A redirect leaves HTTPS, or there are too many.
    public static let redirect: Cause = Cause("redirect", isRefusal: true)
    /// The reply exceeds the size limit.
    public static let tooLarge: Cause = Cause("too-large", isRefusal: true)
    /// The reply is not an envelope that this version can read.
    public static let malformed: Cause = Cause("malformed", isRefusal: true)
    /// The theme has no valid signature from a trusted key.
    public static let signature: Cause = Cause("signature", isRefusal: true)
    /// The theme was signed for another tenant.
    public static let wrongTenant: Cause = Cause("wrong-tenant", isRefusal: true)
    /// The theme is older than the cached one.
    public static let olderSerial: Cause = Cause("older-serial", isRefusal: true)
    /// The theme fails validation.
    public static let invalidTheme: Cause = Cause("invalid-theme", isRefusal: true)
  }

  /// The kind of failure.
  public let cause: Cause
  /// What went wrong, on one line.
  public let message: String
  /// What to do about it.
  public let help: String?

  /// Creates an error, for use in your own ``Transport`` or ``Keyring``.
  public init(_ cause: Cause, _ message: String, help: String? = nil) {
    self.cause = cause
    self.message = message.withVisibleControls
    self.help = help?.withVisibleControls
  }

  /// The message and the help.
  public var description: String { message + (help.map { "; \($0)" } ?? "") }

  func metadata(tenant: String) -> LogMetadata {
    ["tenant": .public(tenant), "cause": .public(cause.description), "reason": .public(message)]
  }
}
