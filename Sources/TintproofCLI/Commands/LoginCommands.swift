import Tintproof
import TintproofJSON
import TintproofRemote
import TintproofSystem
import TintproofTerminal

enum LoginCommands {
  static let login: Command = Command(
    name: "login", summary: "Keep a remote's bearer token in the system's keyring.",
    details: """
      It asks for the token, or reads it from a pipe. Where there is no keyring, set \
      TINTPROOF_TOKEN_NAME instead, with the remote's name in capitals.
      """,
    operands: [.remote], hidesStrayOperands: true, options: [.account],
    examples: [Command.Example("login brands", "Paste the token; it is not shown.")]
  ) { arguments, console in
    let remotes = try Remotes(console)
    let remote = try remotes.remote(named: arguments.operands[0], mayBeToken: true)
    let token = try readToken(for: remote, console: console)
    try await remotes.keyring.store(token, for: remote, account: arguments.account)
    console.remark([
      "Logged in to \(remote.name)\(arguments.accountRemark). The next sync tries the token."
    ])
    warnOfVariable(of: remote, console: console)
    return .success
  }

  static let logout: Command = Command(
    name: "logout", summary: "Remove a remote's token from the keyring.",
    operands: [.remote], hidesStrayOperands: true, options: [.account],
    examples: [Command.Example("logout brands", "The themes that were synced stay.")]
  ) { arguments, console in
    let remotes = try Remotes(console)
    let remote = try remotes.remote(named: arguments.operands[0], mayBeToken: true)
    let wasIn = try await remotes.keyring.removeToken(for: remote, account: arguments.account)
    let news = wasIn ? "Logged out of" : "You were not logged in to"
    console.remark(["\(news) \(remote.name)\(arguments.accountRemark)."])
    warnOfVariable(of: remote, console: console)
    return .success
  }

  private static func readToken(for remote: Remote, console: Console) throws -> BearerToken {
    var text = ""
    if case .standardInput = console.input, Stream.standardInput.isTerminal {
      defer { console.remark([""]) }
      text = try Terminal.withoutEcho {
        try console.errors.write("Token for \(remote.name) (not shown): ")
        return try Stream.standardInput.readLine(limit: BearerToken.lengthLimit) ?? ""
      }
    } else if case .bytes(let bytes, _, _) = try console.input.rereadable() {
      let source = SourceText(decoding: bytes)
      text = source.text(in: source.bytes.indices)
    }
    guard !text.trimmed.isEmpty else {
      throw Failure("no token was given", help: "type it when asked, or pipe it in")
    }
    return try BearerToken(text)
  }

  private static func warnOfVariable(of remote: Remote, console: Console) {
    guard console.environment[remote.tokenVariable] != nil else { return }
    console.warn("\(remote.tokenVariable) is set, and is used in place of the keyring")
  }
}
