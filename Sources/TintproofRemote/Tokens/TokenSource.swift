import TintproofSystem

/// The token of one account at one remote, and the refresh that its callers share.
actor TokenSource {
  private let remote: Remote
  private let options: RemoteClient.Options
  private let keyring: any Keyring
  private let variable: String?
  /// A refreshed token that the keyring does not have.
  private var unsaved: BearerToken?
  private var refresh: Task<BearerToken, any Error>?

  init(remote: Remote, options: RemoteClient.Options) {
    (self.remote, self.options) = (remote, options)
    keyring = options.keyring ?? SystemKeyring(environment: options.environment)
    variable = options.processEnvironment[remote.tokenVariable]
  }

  /// Where the token comes from, for a message.
  nonisolated var origin: String { variable == nil ? "the keyring" : remote.tokenVariable }

  /// The keyring is asked each time, so that logging out takes effect in a running app.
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

  /// A token to try in place of one that the server turned down; nil with no refresher.
  func replacement(for rejected: BearerToken?) async throws -> BearerToken? {
    guard let refresher = options.refreshToken else { return nil }
    let task =
      refresh
      ?? Task {
        defer { refresh = nil }
        // A caller whose request was slow may come after the refresh is over.
        if let newer = try? await current(), newer != rejected { return newer }
        return await keep(try await refresher(rejected))
      }
    refresh = task
    do {
      return try await task.value
    } catch {
      // The app's own error may well quote a token.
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
