import TintproofSystem

/// The macOS keychain, through `security`.
struct Keychain: Keyring {
  private static let itemNotFound: ProcessEnding = .exit(44)
  /// A longer line would be cut, and its rest taken as another command.
  private static let lineLimit: Int = 4_000

  private let tool: Tool

  init(environment: [String: String]?) {
    tool = Tool("security", package: "the macOS command-line tools", environment: environment)
  }

  func token(for remote: Remote, account: String) async throws -> BearerToken? {
    let arguments = ["find-generic-password", "-s", remote.keyringService, "-a", account, "-w"]
    return try await run(arguments, for: remote).map(BearerToken.init)
  }

  /// The command goes through standard input, where other users cannot list it.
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

  /// The output, or nil if there is no such item. Errors are not quoted, as they may echo the input.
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
