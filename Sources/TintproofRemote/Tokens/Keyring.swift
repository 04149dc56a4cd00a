import Synchronization

/// Secure storage for tokens. The default implementation is ``SystemKeyring``.
public protocol Keyring: Sendable {
  /// An account's token, or nil if it has none.
  func token(for remote: Remote, account: String) async throws -> BearerToken?

  /// Stores an account's token, replacing any earlier one.
  func store(_ token: BearerToken, for remote: Remote, account: String) async throws

  /// Removes an account's token, or all tokens if `account` is nil. Returns whether there was one.
  @discardableResult
  func removeToken(for remote: Remote, account: String?) async throws -> Bool
}

extension Remote {
  /// The service name in the keyring. It includes the host, so that a token is not sent to a
  /// different server when the remote's URL changes.
  var keyringService: String { "tintproof/\(name)/\(origin)" }
}

/// An in-memory keyring for tests.
public final class MemoryKeyring: Keyring {
  private let tokens: Mutex<[String: [String: BearerToken]]> = Mutex([:])

  /// Creates an empty keyring.
  public init() {}

  /// An account's token, or nil if it has none.
  public func token(for remote: Remote, account: String) -> BearerToken? {
    tokens.withLock { $0[remote.keyringService]?[account] }
  }

  /// Stores an account's token, replacing any earlier one.
  public func store(_ token: BearerToken, for remote: Remote, account: String) {
    tokens.withLock { $0[remote.keyringService, default: [:]][account] = token }
  }

  /// Removes an account's token, or all tokens if `account` is nil. Returns whether there was one.
  @discardableResult
  public func removeToken(for remote: Remote, account: String?) -> Bool {
    tokens.withLock { tokens in
      let old = tokens[remote.keyringService] ?? [:]
      tokens[remote.keyringService] = old.filter { account != nil && $0.key != account }
      return tokens[remote.keyringService] != old
    }
  }
}
