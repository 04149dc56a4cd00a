import TintproofSystem

/// The desktop's keyring: through `security` on macOS, and `secret-tool` elsewhere.
public struct SystemKeyring: Keyring {
  /// Long enough to answer a dialog that asks to unlock the keyring.
  fileprivate static let timeLimit: Duration = .seconds(60)

  private let base: any Keyring

  /// Creates the keyring. `environment` replaces the process's environment variables.
  public init(environment: [String: String]? = nil) {
    #if os(macOS)
      base = Keychain(environment: environment)
    #else
      base = SecretService(environment: environment)
    #endif
  }

  /// An account's token, or nil if it has none.
  public func token(for remote: Remote, account: String) async throws -> BearerToken? {
    try NameRule.account.check(account)
    return try await base.token(for: remote, account: account)
  }

  /// Stores an account's token, replacing any earlier one.
  public func store(_ token: BearerToken, for remote: Remote, account: String) async throws {
    try NameRule.account.check(account)
    try await base.store(token, for: remote, account: account)
  }

  /// Removes an account's token, or all tokens if `account` is nil. Returns whether there was one.
  @discardableResult
  public func removeToken(for remote: Remote, account: String?) async throws -> Bool {
    if let account { try NameRule.account.check(account) }
    return try await base.removeToken(for: remote, account: account)
  }
}

extension RemoteError {
  fileprivate init(keyringOf remote: Remote, _ problem: String) {
    self.init(
      .tool, "the keyring \(problem)",
      help: "where there is none to unlock, as over ssh or in CI, set \(remote.tokenVariable)")
  }
}

/// The macOS keychain, through `security`.
private struct Keychain: Keyring {
  private static let itemNotFound: ProcessEnding = .exit(44)
  /// The longest command for `security -i`. It would split a longer line, and run the rest as a
  /// command.
  private static let lineLimit: Int = 4_000

  private let tool: ExternalTool

  init(environment: [String: String]?) {
    tool = ExternalTool(
      "security", package: "the macOS command-line tools", environment: environment)
  }

  func token(for remote: Remote, account: String) async throws -> BearerToken? {
    let arguments = ["find-generic-password", "-s", remote.keyringService, "-a", account, "-w"]
    return try await run(arguments, for: remote).map(BearerToken.init)
  }

  /// Sends the command on standard input, because other users can see a process's arguments.
  func store(_ token: BearerToken, for remote: Remote, account: String) async throws {
    let item = "-s \(remote.keyringService) -a \(account)"
    let line = "add-generic-password -U \(item) -w \(token.secret.doubleQuoted)\n"
    guard line.utf8.count <= Self.lineLimit else {
      throw RemoteError(keyringOf: remote, "cannot take so long a token")
    }
    _ = try await run(["-i"], input: line, for: remote)
    guard try await self.token(for: remote, account: account) == token else {
      throw RemoteError(keyringOf: remote, "did not take the token")
    }
  }

  func removeToken(for remote: Remote, account: String?) async throws -> Bool {
    let arguments =
      ["delete-generic-password", "-s", remote.keyringService] + (account.map { ["-a", $0] } ?? [])
    var wasThere = false
    // Each call removes one item.
    while try await run(arguments, for: remote) != nil { wasThere = true }
    return wasThere
  }

  /// Runs `security`, and returns its output, or nil if there is no such item. Its error output is
  /// never quoted, because it may repeat the token.
  private func run(_ arguments: [String], input: String = "", for remote: Remote) async throws
    -> String?
  {
    let outcome = try await tool.run(
      tool.process(arguments, input: input.utf8, timeLimit: SystemKeyring.timeLimit))
    if outcome.ending == Self.itemNotFound { return nil }
    guard outcome.succeeded else { throw RemoteError(keyringOf: remote, "is locked or missing") }
    return String(decoding: outcome.output, as: UTF8.self)
  }
}

/// A freedesktop.org keyring, such as GNOME's or KDE's, through `secret-tool`.
private struct SecretService: Keyring {
  private let tool: ExternalTool

  init(environment: [String: String]?) {
    tool = ExternalTool(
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

  /// Whether the item exists, even if it is locked. `lookup` and `clear` fail in the same way for a
  /// missing item and a locked one, but `search` lists locked items.
  private func hasItem(_ remote: Remote, _ account: String?) async throws -> Bool {
    try await !run(["search"], remote, account).output.isEmpty
  }

  private func run(_ action: [String], _ remote: Remote, _ account: String?, input: String = "")
    async throws -> Subprocess.Outcome
  {
    let attributes = ["service", remote.keyringService] + (account.map { ["account", $0] } ?? [])
    let outcome = try await tool.run(
      tool.process(action + attributes, input: input.utf8, timeLimit: SystemKeyring.timeLimit))
    guard !outcome.succeeded, let errorLine = outcome.errorLines.last else { return outcome }
    throw RemoteError(keyringOf: remote, "cannot be used (\(errorLine))")
  }
}
