import Synchronization

/// Tokens that last as long as this object does, for tests.
public final class MemoryKeyring: Keyring {
  private let tokens: Mutex<[String: [String: BearerToken]]> = Mutex([:])

  /// Creates an empty keyring.
  public init() {}

  /// An account's token, or nil if it has none.
  public func token(for remote: Remote, account: String) -> BearerToken? {
    tokens.withLock { $0[remote.keyringService]?[account] }
  }

  /// Keeps a token, in place of the account's last.
  public func store(_ token: BearerToken, for remote: Remote, account: String) {
    tokens.withLock { $0[remote.keyringService, default: [:]][account] = token }
  }

  /// Forgets an account's token, or with nil those of all, and returns whether there was one.
  @discardableResult
  public func removeToken(for remote: Remote, account: String?) -> Bool {
    tokens.withLock { tokens in
      let old = tokens[remote.keyringService] ?? [:]
      tokens[remote.keyringService] = old.filter { account != nil && $0.key != account }
      return tokens[remote.keyringService] != old
    }
  }
}
