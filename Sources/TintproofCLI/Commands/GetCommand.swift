import Tintproof

enum GetCommand {
  private static let list: Flag = Flag(name: "--list", summary: "Name the tokens, one a line.")

  static let command: CommandDefinition = CommandDefinition(
    name: "get", summary: "Print the value of one token.",
    details: "It works on any theme that loads, readable or not.",
    operands: [
      Operand(
        name: "TOKEN", summary: "A path such as colors.primary.", count: .optional,
        completion: .words { Theme.standard.tokenPaths })
    ],
    options: SharedOptions.themeChoice + [SharedOptions.appearance, list],
    examples: [
      UsageExample("get colors.primary --theme forest --appearance dark", "Prints #rrggbb."),
      UsageExample("get spacing.lg", "Prints 4."),
    ], action: run)

  private static func run(_ arguments: Arguments, console: Console) throws -> ExitStatus {
    let token = try arguments.operand(named: "TOKEN", unless: list, of: "get")
    let theme = try ThemeFinder(arguments, console: console).chosenTheme()
    guard let token else {
      try console.output.print(theme.tokenPaths.map { "\($0)" })
      return .success
    }
    let value = try theme.value(at: token, appearance: arguments.appearance(in: console))
    try console.output.print(["\(value)"])
    return .success
  }
}
