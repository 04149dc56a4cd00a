import Tintproof
import TintproofLog
import TintproofSystem

/// Keeps tenants' themes up to date from a remote. Share one among all tasks.
///
/// ```swift
/// func follow(_ remote: Remote, in store: ThemeStore) async throws {
///   try await RemoteClient(remote).sync(tenant: "acme", into: store)
/// }
/// ```
public struct RemoteClient: Sendable {
  private let remote: Remote
  private let signatures: any SignatureScheme
  private let cache: ThemeCache
  private let download: Download
  private let logger: Logger

  /// Creates a client. It does no I/O until it is used.
  public init(_ remote: Remote, options: Options = Options()) {
    self.remote = remote
    signatures = options.signatures ?? SSHSignatures(environment: options.environment)
    cache = ThemeCache(remote: remote, environment: options.processEnvironment)
    logger = options.logger.scoped(metadata: ["remote": .public(remote.name)])
    download = Download(
      remote: remote, options: options,
      transport: options.transport ?? CurlTransport(environment: options.environment),
      tokens: BearerTokenProvider(remote: remote, options: options), logger: logger)
  }

  /// The last good theme of a tenant, or nil if it was never synced. It needs no network.
  ///
  /// - Throws: A ``RemoteError``, if the cached theme no longer passes the checks.
  public func cachedTheme(ofTenant tenant: String) throws -> SyncedTheme? {
    guard let entry = try cache.entry(ofTenant: tenant) else { return nil }
    let payload = try open(entry.envelope, for: tenant)
    return SyncedTheme(theme: try payload.acceptedTheme(), serial: payload.serial, isNew: false)
  }

  /// Fetches a tenant's theme, checks it and caches it.
  ///
  /// - Throws: A ``RemoteError`` or `CancellationError`. The cache is unchanged then.
  @discardableResult
  public func sync(tenant: String) async throws -> SyncedTheme {
    do {
      let synced = try await fetch(tenant: tenant)
      logger.info(
        synced.isNew ? "synced" : "up to date",
        metadata: ["tenant": .public(tenant), "serial": .public(synced.serial)])
      return synced
    } catch let error as RemoteError {
      logger.error(
        error.cause.isRefusal ? "refused" : "not synced", metadata: error.metadata(tenant: tenant))
      throw error
    }
  }

  private func fetch(tenant: String) async throws -> SyncedTheme {
    let url = try remote.url(ofTenant: tenant)
    let cached = try trustedEntry(ofTenant: tenant)
    let tag = cached?.entry.url == url ? cached?.entry.entityTag : nil
    let fetched = try await download.file(ofTenant: tenant, entityTag: tag).map {
      ThemeCache.Entry(envelope: try Envelope(bytes: $0.bytes), url: url, entityTag: $0.entityTag)
    }
    guard let entry = fetched ?? cached?.entry else { throw Envelope.malformed }
    let payload = try open(entry.envelope, for: tenant)
    let theme = try payload.acceptedTheme()
    try cache.store(entry, ofTenant: tenant) {
      // Read the cache again, because another sync may have finished during this one.
      let isSame = try cache.entry(ofTenant: tenant) == cached?.entry
      let latest = isSame ? cached : try trustedEntry(ofTenant: tenant)
      guard let serial = latest?.serial, serial > payload.serial else { return }
      throw RemoteError(
        .olderSerial,
        "the theme is older than the cached one (serial \(payload.serial), not \(serial))",
        help: "to go back to an old theme, publish it again with a higher serial")
    }
    let isNew = entry.envelope.payload != cached?.entry.envelope.payload
    return SyncedTheme(theme: theme, serial: payload.serial, isNew: isNew)
  }

  private func open(_ envelope: Envelope, for tenant: String) throws -> Payload {
    let payload = try envelope.open(signers: remote.signers, scheme: signatures)
    guard payload.tenant == tenant else {
      throw RemoteError(
        .wrongTenant, "the theme was signed for another tenant, not for \"\(tenant)\"",
        help: "a site's files cannot be renamed; publish it again")
    }
    return payload
  }

  /// The cached entry, or nil if no trusted key signed it. So after a stolen key is removed, a huge
  /// serial that it signed cannot block later themes.
  private func trustedEntry(ofTenant tenant: String) throws
    -> (entry: ThemeCache.Entry, serial: Int)?
  {
    guard let entry = try cache.entry(ofTenant: tenant) else { return nil }
    do {
      return (entry, try open(entry.envelope, for: tenant).serial)
    } catch let error as RemoteError where error.cause.isRefusal {
      return nil
    }
  }

  // MARK: Updating a store

  /// Switches a store to a tenant and its cached theme, if there is one. Call it before the first
  /// frame, so that the default theme never flashes.
  ///
  /// If the user chose another theme, or `TINTPROOF_THEME` names one, that theme stays active.
  public func showCachedTheme(ofTenant tenant: String, in store: ThemeStore) {
    do {
      if let cached = try cachedTheme(ofTenant: tenant) {
        try store.setTheme(cached.theme, ofTenant: tenant)
      }
    } catch is CancellationError {
      // Nothing is wrong with the cache, so there is nothing to log.
    } catch {
      let error = error as? RemoteError ?? RemoteError(.tool, "\(error)")
      logger.warning("the cached theme was not used", metadata: error.metadata(tenant: tenant))
    }
    store.enter(tenant: tenant)
  }

  /// Shows a tenant's cached theme immediately, and then the server's theme, unless the store has
  /// switched to another tenant by then.
  ///
  /// - Throws: A ``RemoteError`` or `CancellationError`. The store then keeps the last good theme.
  @discardableResult
  public func sync(tenant: String, into store: ThemeStore) async throws -> SyncedTheme {
    try NameRule.tenant.check(tenant)
    showCachedTheme(ofTenant: tenant, in: store)
    let synced = try await sync(tenant: tenant)
    try store.setTheme(synced.theme, ofTenant: tenant)
    return synced
  }

  /// A client's limits, and the dependencies that a test can replace.
  public struct Options: Sendable {
    /// The account whose token is used, for a keyring that several people share.
    public var account: String = "default"
    /// Gets a new token when the server answers 401. It receives the rejected token. Concurrent
    /// syncs share one call, and the result is stored in the keyring.
    public var refreshToken: (@Sendable (BearerToken?) async throws -> BearerToken)?

    /// How long one request may take.
    public var timeLimit: Duration = .seconds(15)
    /// The most bytes that a reply may have.
    public var sizeLimit: Int = 1 << 20
    /// How many times to retry after a failed connection or a busy server.
    public var retries: Int = 2
    /// The longest pause before a retry. If `Retry-After` asks for more, the sync fails at once.
    public var longestWait: Duration = .seconds(10)

    /// The logger for syncs and their failures.
    public var logger: Logger = Logger(category: "remote")
    /// Replaces the process's environment variables, which also set the location of the cache.
    public var environment: [String: String]?
    /// A replacement for ``CurlTransport``.
    public var transport: (any Transport)?
    /// A replacement for ``SSHSignatures``.
    public var signatures: (any SignatureScheme)?
    /// A replacement for ``SystemKeyring``.
    public var keyring: (any Keyring)?

    /// Creates the default options.
    public init() {}

    var processEnvironment: ProcessEnvironment {
      environment.map(ProcessEnvironment.init) ?? .current
    }
  }
}

/// A tenant's theme that has passed every check.
public struct SyncedTheme: Hashable, Sendable {
  /// The theme. Its id is the tenant's id, followed by `-tenant` if a built-in theme has that id.
  public let theme: Theme
  /// The serial that it was published with.
  public let serial: Int
  /// Whether this differs from the version that was in the cache.
  public let isNew: Bool
}
