import TintproofRemote

enum RemoteCommand {
  static let command: Command = Command(
    name: "remote", summary: "Add, list or remove the sites that tenants' themes come from.",
    examples: RemoteAddCommand.command.examples + list.examples,
    subcommands: [RemoteAddCommand.command, list, remove])

  private static let list: Command = Command(
    name: "list", summary: "List the remotes, the name first on each line.",
    examples: [Command.Example("remote list", "Also shows how many tenants each has synced.")]
  ) { _, console in
    let remotes = try Remotes(console)
    if remotes.all.isEmpty {
      console.remark(["There is no remote yet; see \"\(Program.name) help remote add\"."])
    }
    let nameWidth = remotes.all.map(\.name.count).max() ?? 0
    let urlWidth = remotes.all.map(\.url.count).max() ?? 0
    try console.output.print(
      remotes.all.map { remote in
        let (name, url) = (remote.name.padded(to: nameWidth), remote.url.padded(to: urlWidth))
        return "\(name, .strong)  \(url)  \(facts(of: remote, in: remotes))"
      })
    return .success
  }

  private static let remove: Command = Command(
    name: "remove", summary: "Forget a remote, with its cached themes and its tokens.",
    operands: [.remote],
    examples: [Command.Example("remote remove brands", "Its tenants are no longer known.")]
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
    console.remark(["Removed \(remote.name)."])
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
