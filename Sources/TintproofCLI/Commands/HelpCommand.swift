enum HelpCommand {
  static let command: CommandDefinition = CommandDefinition(
    name: "help", summary: "Show a command's options, with examples.",
    operands: [
      Operand(
        name: "COMMAND", summary: "The command to explain.", count: .any, completion: .commands)
    ],
    examples: [UsageExample("help validate", "The same as \"tintproof validate --help\".")],
    action: run)

  private static func run(_ arguments: Arguments, console: Console) throws -> ExitStatus {
    var path = CommandPath(root: Program.root)
    for name in arguments.operands where !path.command.subcommands.isEmpty {
      guard let next = path.command.subcommand(named: name) else {
        throw CommandError.unknown("command", name, among: path.command.subcommands.map(\.name))
      }
      path.descend(to: next)
    }
    try console.output.print(HelpPage(path: path).lines)
    return .success
  }
}
