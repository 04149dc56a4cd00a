enum HelpCommand {
  static let command: Command = Command(
    name: "help", summary: "Show a command's options, with examples.",
    operands: [Operand(name: "COMMAND", summary: "The command to explain.", count: .any)],
    examples: [Command.Example("help validate", "The same as \"tintproof validate --help\".")],
    action: run)

  private static func run(_ arguments: Arguments, console: Console) throws -> ExitStatus {
    var path = CommandPath(root: .studio)
    for name in arguments.operands where !path.command.subcommands.isEmpty {
      guard let next = path.command.subcommand(named: name) else {
        throw Failure.unknown("command", name, among: path.command.subcommands.map(\.name))
      }
      path.descend(to: next)
    }
    try console.output.print(HelpPage(path: path).lines)
    return .success
  }
}
