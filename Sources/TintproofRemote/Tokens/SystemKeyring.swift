/// The desktop's keyring: through `security` on macOS, and `secret-tool` elsewhere.
public struct SystemKeyring: Keyring {
  /// Long enough to answer a dialog that asks to unlock the keyring.
  static let timeLimit: Duration = .seconds(60)

  private let base: any Keyring

  /// Creates the keyring. `environment` stands in for the process's own.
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

  /// Keeps a token, in place of the account's last.
  public func store(_ token: BearerToken, for remote: Remote, account: String) async throws {
    try NameRule.account.check(account)
    try await base.store(token, for: remote, account: account)
  }

  /// Forgets an account's token, or with nil those of all, and returns whether there was one.
  @discardableResult
  public func removeToken(for remote: Remote, account: String?) async throws -> Bool {
    if let account { try NameRule.account.check(account) }
    return try await base.removeToken(for: remote, account: account)
  }
}

extension RemoteError {
  init(keyringOf remote: Remote, _ problem: String) {
    self.init(
      .tool, "the keyring \(problem)",
      help: "where there is none to unlock, as over ssh or in CI, set \(remote.tokenVariable)")
  }
}
