import Tintproof
import TintproofRemote

/// The remotes that `remote add` has saved.
struct Remotes {
  let file: RemotesFile
  let all: [Remote]
  private let console: Console

  init(_ console: Console) throws(RemoteError) {
    file = try RemotesFile(environment: console.environment)
    all = try file.load()
    self.console = console
  }

  /// - Parameter mayBeToken: Whether to keep an unknown name out of the error message and the log.
  func remote(named name: String, mayBeToken: Bool = false) throws(CommandError) -> Remote {
    if let remote = all.first(where: { $0.name == name }) { return remote }
    let unknown = CommandError.unknown(
      "remote", name, among: all.map(\.name),
      otherwise: all.isEmpty ? "there is none yet; see \"\(Program.name) help remote add\"" : nil)
    throw mayBeToken ? CommandError("no remote has that name", help: unknown.help) : unknown
  }

  var keyring: SystemKeyring { SystemKeyring(environment: console.environment.variables) }

  var options: RemoteClient.Options {
    var options = RemoteClient.Options()
    options.environment = console.environment.variables
    return options
  }

  func cache(of remote: Remote) -> ThemeCache {
    ThemeCache(remote: remote, environment: console.environment)
  }

  var syncedTenants: [String] { all.flatMap { cache(of: $0).tenants } }

  /// The remote that a tenant was last synced from.
  func source(ofTenant tenant: String) -> Remote? {
    all.compactMap { remote in cache(of: remote).syncTime(ofTenant: tenant).map { (remote, $0) } }
      .max { $0.1 < $1.1 }?.0
  }
}

extension Arguments {
  var account: String { value(of: SharedOptions.account) ?? RemoteClient.Options().account }

  /// ` as NAME` for a message, or an empty string if no account was given.
  var accountSuffix: String { value(of: SharedOptions.account).map { " as \($0)" } ?? "" }

  /// The `login` command for the same account, for the user to paste.
  func login(to remote: Remote) -> String {
    "\"\(Program.name) login \(remote.name)\(value(of: SharedOptions.account).map { " --account \($0)" } ?? "")\""
  }
}
