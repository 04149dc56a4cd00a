import Tintproof
import TintproofRemote

enum SyncCommand {
  private static let tenant: Option<String, Never> = Option(
    name: SharedOptions.tenant.name, placeholder: "ID",
    summary: "The tenant. It may be repeated. The default is all that were synced before.",
    completion: .tenants)
  private static let timeout: Option<Duration, CommandError> = SharedOptions.timeout(
    "The longest that a request, or a pause before a retry, may take.")

  static let command: CommandDefinition = CommandDefinition(
    name: "sync", summary: "Fetch a tenant's theme from a remote, check it and keep it.",
    details: """
      Then --tenant works in every command, offline too. On any failure the last good theme stays. \
      The exit status is 1 if the server or its theme is rejected, and 2 if nothing was fetched.
      """,
    operands: [.remote], options: [tenant, SharedOptions.account, timeout],
    examples: [
      UsageExample("sync brands --tenant acme", "Then try \"tintproof --tenant acme\"."),
      UsageExample("sync brands", "Bring every synced tenant up to date."),
    ], action: run)

  private static func run(_ arguments: Arguments, console: Console) async throws -> ExitStatus {
    let remotes = try Remotes(console)
    let remote = try remotes.remote(named: arguments.operands[0])
    let named = arguments.values(of: tenant)
    let tenants = named.isEmpty ? remotes.cache(of: remote).tenants : named
    guard !tenants.isEmpty else {
      throw CommandError(
        "--tenant is missing", help: "nothing was synced from \(remote.name) before")
    }
    let client = RemoteClient(remote, options: try options(remotes.options, for: arguments))
    var status = ExitStatus.success
    for tenant in tenants {
      try NameRule.tenant.check(tenant)
      do {
        let synced = try await Interruption.deferred { try await client.sync(tenant: tenant) }
        let state = synced.isNew ? "synced" : "up to date"
        try console.output.print([
          "\(StyledLine.mark(passes: true)) \(tenant, .strong): \(state), serial \(synced.serial)"
        ])
      } catch let error as RemoteError {
        let login = error.cause == .unauthorized ? advice(for: remote, arguments, console) : nil
        console.report(CommandError(error.message, help: error.help ?? login))
        let kept = (try? client.cachedTheme(ofTenant: tenant)).map { "; serial \($0.serial) stays" }
        console.report([
          "\(StyledLine.mark(passes: false)) \(tenant, .strong): not synced\(kept ?? "")"
        ])
        status = max(status, error.cause.isRefusal ? .rejected : .usageError)
      }
    }
    return status
  }

  private static func advice(for remote: Remote, _ arguments: Arguments, _ console: Console)
    -> String
  {
    console.environment[remote.tokenVariable] == nil
      ? "run \(arguments.login(to: remote)), or set \(remote.tokenVariable)"
      : "change that variable, or unset it to use the keyring"
  }

  private static func options(_ base: RemoteClient.Options, for arguments: Arguments)
    throws(CommandError) -> RemoteClient.Options
  {
    var options = base
    options.account = arguments.account
    if let limit = try arguments.value(of: timeout) {
      options.timeLimit = limit
      options.longestWait = limit
    }
    return options
  }
}
