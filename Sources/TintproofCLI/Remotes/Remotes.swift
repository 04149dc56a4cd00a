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

  /// - Parameter mayBeToken: Whether to keep an unknown name out of the message, and so of the log.
  func remote(named name: String, mayBeToken: Bool = false) throws(Failure) -> Remote {
    if let remote = all.first(where: { $0.name == name }) { return remote }
    let unknown = Failure.unknown(
      "remote", name, among: all.map(\.name),
      otherwise: all.isEmpty ? "there is none yet; see \"\(Program.name) help remote add\"" : nil)
    throw mayBeToken ? Failure("no remote has that name", help: unknown.help) : unknown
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

extension Operand {
  static let remote: Operand = Operand(name: "NAME", summary: "The remote's name.")
}

extension Option {
  static let account: Option = Option(
    name: "--account", value: .text("NAME"), summary: "Whose token, if you have several.")
}

extension Arguments {
  var account: String { self[.account] ?? RemoteClient.Options().account }

  /// For a message: nothing, unless an account was named.
  var accountRemark: String { self[.account].map { " as \($0)" } ?? "" }

  /// A call for the person to paste, for the same account.
  func login(to remote: Remote) -> String {
    "\"\(Program.name) login \(remote.name)\(self[.account].map { " --account \($0)" } ?? "")\""
  }
}
