import Tintproof
import TintproofLog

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
  let logger: Logger

  /// Creates a client. It touches nothing until it is used.
  public init(_ remote: Remote, options: Options = Options()) {
    self.remote = remote
    signatures = options.signatures ?? SSHSignatures(environment: options.environment)
    cache = ThemeCache(remote: remote, environment: options.processEnvironment)
    logger = options.logger.scoped(metadata: ["remote": .public(remote.name)])
    download = Download(
      remote: remote, options: options,
      transport: options.transport ?? CurlTransport(environment: options.environment),
      tokens: TokenSource(remote: remote, options: options), logger: logger)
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
    let held = try trustedEntry(ofTenant: tenant)
    let tag = held?.entry.url == url ? held?.entry.entityTag : nil
    let fetched = try await download.file(ofTenant: tenant, entityTag: tag).map {
      ThemeCache.Entry(envelope: try Envelope(bytes: $0.bytes), url: url, entityTag: $0.entityTag)
    }
    guard let entry = fetched ?? held?.entry else { throw Envelope.malformed }
    let payload = try open(entry.envelope, for: tenant)
    let theme = try payload.acceptedTheme()
    try cache.store(entry, ofTenant: tenant) {
      // Another sync may have finished meanwhile.
      let isSame = try cache.entry(ofTenant: tenant) == held?.entry
      let latest = isSame ? held : try trustedEntry(ofTenant: tenant)
      guard let serial = latest?.serial, serial > payload.serial else { return }
      throw RemoteError(
        .olderSerial,
        "the theme is older than the cached one (serial \(payload.serial), not \(serial))",
        help: "to go back to an old theme, publish it again with a higher serial")
    }
    let isNew = entry.envelope.payload != held?.entry.envelope.payload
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

  /// An entry that no trusted key signed counts for nothing, so that a stolen key, once dropped,
  /// cannot hold back later themes with a huge serial.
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
}
