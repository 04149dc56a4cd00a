/// Where tokens are kept. ``SystemKeyring`` is the real one.
public protocol Keyring: Sendable {
  /// An account's token, or nil if it has none.
  func token(for remote: Remote, account: String) async throws -> BearerToken?

  /// Keeps a token, in place of the account's last.
  func store(_ token: BearerToken, for remote: Remote, account: String) async throws

  /// Forgets an account's token, or with nil those of all, and returns whether there was one.
  @discardableResult
  func removeToken(for remote: Remote, account: String?) async throws -> Bool
}

extension Remote {
  /// With the host in it, a name that is given to another server does not bring its token along.
  var keyringService: String { "tintproof/\(name)/\(origin)" }
}
