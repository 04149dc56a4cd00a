import TintproofSystem

/// A freedesktop.org keyring, such as GNOME's or KDE's, through `secret-tool`.
struct SecretService: Keyring {
  private let tool: Tool

  init(environment: [String: String]?) {
    tool = Tool(
      "secret-tool", package: "libsecret-tools (on Fedora, libsecret)", environment: environment)
  }

  func token(for remote: Remote, account: String) async throws -> BearerToken? {
    let outcome = try await run(["lookup"], remote, account)
    if outcome.succeeded { return try BearerToken(String(decoding: outcome.output, as: UTF8.self)) }
    guard try await hasItem(remote, account) else { return nil }
    throw RemoteError(keyringOf: remote, "is locked")
  }

  func store(_ token: BearerToken, for remote: Remote, account: String) async throws {
    let action = ["store", "--label=Tintproof: \(remote.name) (\(account))"]
    guard try await run(action, remote, account, input: token.secret).succeeded else {
      throw RemoteError(keyringOf: remote, "did not take the token")
    }
  }

  func removeToken(for remote: Remote, account: String?) async throws -> Bool {
    let wasThere = try await run(["clear"], remote, account).succeeded
    guard try await hasItem(remote, account) else { return wasThere }
    throw RemoteError(.tool, "the keyring is locked", help: "unlock it and try again")
  }

  /// `lookup` and `clear` fail alike for a missing item and a locked one, but `search` lists those.
  private func hasItem(_ remote: Remote, _ account: String?) async throws -> Bool {
    try await !run(["search"], remote, account).output.isEmpty
  }

  private func run(_ action: [String], _ remote: Remote, _ account: String?, input: String = "")
    async throws -> Subprocess.Outcome
  {
    let attributes = ["service", remote.keyringService] + (account.map { ["account", $0] } ?? [])
    let outcome = try await tool.run(
      tool.process(action + attributes, input: input.utf8, timeLimit: SystemKeyring.timeLimit))
    guard !outcome.succeeded, let complaint = outcome.errorLines.last else { return outcome }
    throw RemoteError(keyringOf: remote, "cannot be used (\(complaint))")
  }
}
