import TintproofLog
import TintproofSystem

extension RemoteClient {
  /// A client's limits, and the parts that a test replaces.
  public struct Options: Sendable {
    /// Whose token to use, where several people share a keyring.
    public var account: String = "default"
    /// Gets a new token when the server answers 401. It is given the one that was turned down.
    /// Syncs that need it at the same time share one call, and the result goes in the keyring.
    public var refreshToken: (@Sendable (BearerToken?) async throws -> BearerToken)?

    /// How long one request may take.
    public var timeLimit: Duration = .seconds(15)
    /// The most bytes that a reply may have.
    public var sizeLimit: Int = 1 << 20
    /// How often to ask again after a failed connection or a busy server.
    public var retries: Int = 2
    /// The longest pause before a retry. If `Retry-After` asks for more, the sync fails at once.
    public var longestWait: Duration = .seconds(10)

    /// Where syncs and refusals are recorded.
    public var logger: Logger = Logger(category: "remote")
    /// The variables to use instead of the process's own. They decide where the cache is.
    public var environment: [String: String]?
    /// What to use instead of ``CurlTransport``.
    public var transport: (any Transport)?
    /// What to use instead of ``SSHSignatures``.
    public var signatures: (any SignatureScheme)?
    /// What to use instead of ``SystemKeyring``.
    public var keyring: (any Keyring)?

    /// Creates the default options.
    public init() {}

    var processEnvironment: ProcessEnvironment {
      environment.map(ProcessEnvironment.init) ?? .current
    }
  }
}
