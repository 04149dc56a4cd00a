import Tintproof
import TintproofLog

/// Why a theme was not published or synced. Its text never holds a token or a control character.
public struct RemoteError: Error, Hashable, CustomStringConvertible {
  /// The kind of failure, for code that treats some apart.
  public struct Cause: Hashable, Sendable, CustomStringConvertible {
    /// A name for logs, such as `wrong-tenant`.
    public let description: String
    /// Whether something arrived and was turned down, which trying again is unlikely to mend.
    public let isRefusal: Bool

    private init(_ name: String, isRefusal: Bool = false) {
      (description, self.isRefusal) = (name, isRefusal)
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
    /// The server wants a token, or another one.
    public static let unauthorized: Cause = Cause("unauthorized")
    /// The server has nothing for the tenant.
    public static let notFound: Cause = Cause("not-found")
    /// The server is busy or broken.
    public static let server: Cause = Cause("server")
    /// The server's certificate is not trusted.
    public static let certificate: Cause = Cause("certificate", isRefusal: true)
    /// The server's key matches no pin.
    public static let pin: Cause = Cause("pin", isRefusal: true)
    /// A redirect leaves HTTPS, or there are too many.
    public static let redirect: Cause = Cause("redirect", isRefusal: true)
    /// The reply is past the size limit.
    public static let tooLarge: Cause = Cause("too-large", isRefusal: true)
    /// The reply is not an envelope that this version can read.
    public static let malformed: Cause = Cause("malformed", isRefusal: true)
    /// No trusted key signed the theme as it now is.
    public static let signature: Cause = Cause("signature", isRefusal: true)
    /// The theme was signed for another tenant.
    public static let wrongTenant: Cause = Cause("wrong-tenant", isRefusal: true)
    /// The theme is older than the cached one.
    public static let olderSerial: Cause = Cause("older-serial", isRefusal: true)
    /// The validator refuses the theme.
    public static let invalidTheme: Cause = Cause("invalid-theme", isRefusal: true)
  }

  /// The kind of failure.
  public let cause: Cause
  /// What went wrong, on one line.
  public let message: String
  /// What to do about it.
  public let help: String?

  /// Creates an error, as a ``Transport`` or ``Keyring`` of your own may need to.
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
