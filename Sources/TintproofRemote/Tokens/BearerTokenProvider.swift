import TintproofSystem

/// Provides the token of one account at one remote. Concurrent callers share one refresh.
actor BearerTokenProvider {
  private let remote: Remote
  private let options: RemoteClient.Options
  private let keyring: any Keyring
  private let variable: String?
  /// A refreshed token that is not stored in the keyring.
  private var unsaved: BearerToken?
  private var refresh: Task<BearerToken, any Error>?

  init(remote: Remote, options: RemoteClient.Options) {
    self.remote = remote
    self.options = options
    keyring = options.keyring ?? SystemKeyring(environment: options.environment)
    variable = options.processEnvironment[remote.tokenVariable]
  }

  /// Where the token comes from, for a message.
  nonisolated var origin: String { variable == nil ? "the keyring" : remote.tokenVariable }

  /// The current token. It reads the keyring each time, so that a logout takes effect in a running
  /// app.
  func current() async throws -> BearerToken? {
    if let unsaved { return unsaved }
    guard let variable else {
      return try await keyring.token(for: remote, account: options.account)
    }
    do {
      return try BearerToken(variable)
    } catch {
      throw RemoteError(error.cause, "\(remote.tokenVariable) is unusable: \(error.message)")
    }
  }

  /// A new token to replace one that the server rejected, or nil if the app cannot refresh tokens.
  func replacement(for rejected: BearerToken?) async throws -> BearerToken? {
    guard let refresher = options.refreshToken else { return nil }
    let task =
      refresh
      ?? Task {
        defer { refresh = nil }
        // Another caller may have refreshed the token while this one's request was in progress.
        if let newer = try? await current(), newer != rejected { return newer }
        return await keep(try await refresher(rejected))
      }
    refresh = task
    do {
      return try await task.value
    } catch {
      // Report only the error's type, because the app's error text may contain a token.
      throw RemoteError(.unauthorized, "the token could not be refreshed (\(type(of: error)))")
    }
  }

  private func keep(_ token: BearerToken) async -> BearerToken {
    unsaved = token
    if variable == nil,
      (try? await keyring.store(token, for: remote, account: options.account)) != nil
    {
      unsaved = nil
    }
    return token
  }
}
