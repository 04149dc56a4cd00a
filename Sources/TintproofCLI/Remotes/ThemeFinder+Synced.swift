import Tintproof
import TintproofRemote

extension ThemeFinder {
  /// Where a tenant's theme is: in a themes folder, or else in the cache that `sync` fills.
  func source(ofTenant tenant: String) throws(Failure) -> ThemeSource {
    guard console.environment.configFolder != nil else { return .tenant(tenant) }
    let local = loader.load(.tenant(tenant))
    guard local.status == .unavailable else { return .tenant(tenant) }
    let remotes: Remotes
    do {
      remotes = try Remotes(console)
    } catch {
      throw Failure(error.message, help: error.help)
    }
    guard let remote = remotes.source(ofTenant: tenant) else {
      guard let first = remotes.all.first, NameRule.tenant.allows(tenant) else {
        return .tenant(tenant)
      }
      let guess =
        local.findings.last?.suggestion
        ?? Spelling.nearest(to: tenant, in: remotes.syncedTenants)
      let advice = Self.advice(toSync: tenant, from: remotes.all.count == 1 ? first.name : "NAME")
      throw Failure(
        "there is no tenant \"\(tenant)\"",
        help: guess.map { "did you mean \"\($0)\"? If not, \(advice)" } ?? advice)
    }
    var reason = "the file is damaged"
    do {
      if let cached = try RemoteClient(remote, options: remotes.options).cachedTheme(
        ofTenant: tenant)
      {
        return .bytes(Array(cached.theme.resolvedJSON().utf8), name: tenant, folder: nil)
      }
    } catch let error as RemoteError where !error.cause.isRefusal {
      throw Failure(error.message, help: error.help)
    } catch {
      reason = (error as? RemoteError)?.message ?? "\(error)"
    }
    throw Failure(
      "the cached theme of \"\(tenant)\" cannot be used: \(reason)",
      help: Self.advice(toSync: tenant, from: remote.name))
  }

  private static func advice(toSync tenant: String, from remote: String) -> String {
    "\"\(Program.name) sync \(remote) --tenant \(tenant)\" fetches its theme"
  }
}
