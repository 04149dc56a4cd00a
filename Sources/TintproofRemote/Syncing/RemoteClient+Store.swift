import Tintproof
import TintproofLog

extension RemoteClient {
  /// Switches a store to a tenant and its cached theme, if there is one. Call it before the first
  /// frame, so that the default theme never flashes.
  ///
  /// A theme that was chosen over the tenant's stays, as does that of `TINTPROOF_THEME`.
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

  /// Shows a tenant's cached theme at once, and then the server's, unless the store has gone on to
  /// another tenant by then.
  ///
  /// - Throws: A ``RemoteError`` or `CancellationError`. The last good theme stays then.
  @discardableResult
  public func sync(tenant: String, into store: ThemeStore) async throws -> SyncedTheme {
    try NameRule.tenant.check(tenant)
    showCachedTheme(ofTenant: tenant, in: store)
    let synced = try await sync(tenant: tenant)
    try store.setTheme(synced.theme, ofTenant: tenant)
    return synced
  }
}
