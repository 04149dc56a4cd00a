import Tintproof
import TintproofJSON
import TintproofRemote
import TintproofSystem
import TintproofTerminal

enum LoginCommands {
  static let login: CommandDefinition = CommandDefinition(
    name: "login", summary: "Keep a remote's bearer token in the system's keyring.",
    details: """
      It asks for the token, or reads it from a pipe. Where there is no keyring, set \
      TINTPROOF_TOKEN_NAME instead, with the remote's name in capitals.
      """,
    operands: [.remote], hidesExtraOperands: true, options: [SharedOptions.account],
    examples: [UsageExample("login brands", "Paste the token; it is not shown.")]
  ) { arguments, console in
    let remotes = try Remotes(console)
    let remote = try remotes.remote(named: arguments.operands[0], mayBeToken: true)
    let token = try readToken(for: remote, console: console)
    try await remotes.keyring.store(token, for: remote, account: arguments.account)
    console.report([
      "Logged in to \(remote.name)\(arguments.accountSuffix). The next sync tries the token."
    ])
    warnIfVariableIsSet(of: remote, console: console)
    return .success
  }

  static let logout: CommandDefinition = CommandDefinition(
    name: "logout", summary: "Remove a remote's token from the keyring.",
    operands: [.remote], hidesExtraOperands: true, options: [SharedOptions.account],
    examples: [UsageExample("logout brands", "The themes that were synced stay.")]
  ) { arguments, console in
    let remotes = try Remotes(console)
    let remote = try remotes.remote(named: arguments.operands[0], mayBeToken: true)
    let wasLoggedIn = try await remotes.keyring.removeToken(for: remote, account: arguments.account)
    let status = wasLoggedIn ? "Logged out of" : "You were not logged in to"
    console.report(["\(status) \(remote.name)\(arguments.accountSuffix)."])
    warnIfVariableIsSet(of: remote, console: console)
    return .success
  }

  private static func readToken(for remote: Remote, console: Console) throws -> BearerToken {
    var text = ""
    if case .standardInput = console.input, Stream.standardInput.isTerminal {
      defer { console.report([""]) }
      text = try Terminal.withoutEcho {
        try console.errors.write("Token for \(remote.name) (not shown): ")
        return try Stream.standardInput.readLine(limit: BearerToken.lengthLimit) ?? ""
      }
    } else if case .bytes(let bytes, _, _) = try console.input.rereadable() {
      let source = SourceText(decoding: bytes)
      text = source.text(in: source.bytes.indices)
    }
    guard !text.trimmed.isEmpty else {
      throw CommandError("no token was given", help: "type it when asked, or pipe it in")
    }
    return try BearerToken(text)
  }

  private static func warnIfVariableIsSet(of remote: Remote, console: Console) {
    guard console.environment[remote.tokenVariable] != nil else { return }
    console.warn("\(remote.tokenVariable) is set, and is used in place of the keyring")
  }
}
