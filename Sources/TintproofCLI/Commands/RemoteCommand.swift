import Tintproof
import TintproofJSON
import TintproofRemote
import TintproofSystem

enum RemoteCommand {
  static let command: CommandDefinition = CommandDefinition(
    name: "remote", summary: "Add, list or remove the sites that tenants' themes come from.",
    examples: RemoteAddCommand.command.examples + list.examples,
    groups: [CommandGroup("Commands", [RemoteAddCommand.command, list, remove])])

  private static let list: CommandDefinition = CommandDefinition(
    name: "list", summary: "List the remotes, the name first on each line.",
    examples: [UsageExample("remote list", "Also shows how many tenants each has synced.")]
  ) { _, console in
    let remotes = try Remotes(console)
    if remotes.all.isEmpty {
      console.report(["There is no remote yet; see \"\(Program.name) help remote add\"."])
    }
    let nameWidth = remotes.all.map(\.name.count).max() ?? 0
    let urlWidth = remotes.all.map(\.url.count).max() ?? 0
    try console.output.print(
      remotes.all.map { remote in
        let name = remote.name.padded(to: nameWidth)
        let url = remote.url.padded(to: urlWidth)
        return "\(name, .strong)  \(url)  \(facts(of: remote, in: remotes))"
      })
    return .success
  }

  private static let remove: CommandDefinition = CommandDefinition(
    name: "remove", summary: "Forget a remote, with its cached themes and its tokens.",
    operands: [.remote],
    examples: [UsageExample("remote remove brands", "Its tenants are no longer known.")]
  ) { arguments, console in
    let remotes = try Remotes(console)
    let remote = try remotes.remote(named: arguments.operands[0])
    try remotes.file.set(nil, named: remote.name)
    remotes.cache(of: remote).removeAll()
    do {
      try await remotes.keyring.removeToken(for: remote, account: nil)
    } catch let error as RemoteError {
      console.note("if it had a token, that was not removed: \(error.message)")
    }
    console.report(["Removed \(remote.name)."])
    return .success
  }

  private static func facts(of remote: Remote, in remotes: Remotes) -> String {
    let facts: [String?] = [
      .count(remote.signers.count, "signer"),
      remote.pins.isEmpty ? nil : .count(remote.pins.count, "pin"),
      remote.authorityFile.map { "CA \($0)" },
      .count(remotes.cache(of: remote).tenants.count, "tenant") + " synced",
    ]
    return facts.compactMap(\.self).joined(separator: ", ")
  }
}

private enum RemoteAddCommand {
  private static let signer: Option<[String], any Error> = Option(
    name: "--signer", placeholder: "PUBLIC_KEY",
    summary: "A .pub file, or its text, to trust. It may be repeated.", completion: .files,
    parse: keys(in:))
  private static let pin: Option<[String], Never> = Option(
    name: "--pin", placeholder: "sha256//HASH",
    summary: "Also require this key of the server. Repeat it for a backup.",
    parse: { $0.split(separator: ";").map { String($0).trimmed } })
  private static let authority: Option<String, CommandError> = Option(
    name: "--ca", placeholder: "FILE", summary: "Trust the certificate authorities in this file.",
    completion: .files, parse: authorityFile)
  private static let force: Flag = Flag(
    name: SharedOptions.force.name, summary: "Replace a remote of that name, and keep its themes.")

  static let command: CommandDefinition = CommandDefinition(
    name: "add", summary: "Name a site, and the keys that its themes must be signed by.",
    operands: [
      .remote, Operand(name: "URL", summary: "Where the folder that publish wrote is served."),
    ],
    options: [signer, pin, authority, force],
    examples: [
      UsageExample(
        "remote add brands https://example.com/themes --signer signer.pub", "Trust one key.")
    ], action: run)

  private static func run(_ arguments: Arguments, console: Console) throws -> ExitStatus {
    guard arguments.contains(signer) else {
      throw CommandError("--signer is missing", help: "give the .pub file of the publisher's key")
    }
    let remote = try Remote(
      name: arguments.operands[0], url: arguments.operands[1].trimmed,
      signers: Array(arguments.values(of: signer).joined()),
      pins: Array(arguments.values(of: pin).joined()),
      authorityFile: arguments.value(of: authority))
    let remotes = try Remotes(console)
    let isKnown = remotes.all.contains { $0.name == remote.name }
    guard !isKnown || arguments.contains(force) else {
      throw CommandError(
        "the remote \(remote.name) already exists", help: "add --force to replace it")
    }
    try remotes.file.set(remote, named: remote.name)
    if Set(remote.pins).count == 1 {
      console.warn("with no backup --pin, syncing stops when the server changes its key")
    }
    let call = "\(Program.name) sync \(remote.name) --tenant ID"
    console.report([
      "\(isKnown ? "Replaced" : "Added") \(remote.name). \"\(call)\" fetches a theme."
    ])
    return .success
  }

  /// The keys in a file, one per line, or the argument itself if it is a key's text.
  private static func keys(in argument: String) throws -> [String] {
    let isText = argument.contains(" AAAA") || argument.contains("PRIVATE KEY")
    guard !isText else { return [argument] }
    do {
      let lines = try text(ofFile: argument).split(whereSeparator: \.isNewline).map(String.init)
      let keys = lines.filter { !$0.trimmed.isEmpty && !$0.hasPrefix("#") }
      return try (keys.isEmpty ? [""] : keys).map { try SignerKey($0).description }
    } catch let error as RemoteError {
      throw CommandError("\(argument): \(error.message)", help: error.help)
    }
  }

  private static func authorityFile(_ path: String) throws(CommandError) -> String {
    guard File.kind(at: path) != .special, try text(ofFile: path).contains("CERTIFICATE-----")
    else {
      throw CommandError("\(path) is not a file of certificates", help: "--ca takes the PEM format")
    }
    return Path.absolute(path)
  }

  private static func text(ofFile path: String) throws(CommandError) -> String {
    do {
      let source = SourceText(decoding: try File.read(path, limit: 1 << 22))
      return source.text(in: source.bytes.indices)
    } catch {
      throw CommandError("cannot read \(error)")
    }
  }
}
