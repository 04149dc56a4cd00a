import Tintproof

enum GetCommand {
  private static let list: Option = Option(name: "--list", summary: "Name the tokens, one a line.")

  static let command: Command = Command(
    name: "get", summary: "Print one token's value, bare.",
    details: "It works on any theme that loads, readable or not.",
    operands: [
      Operand(name: "TOKEN", summary: "A path such as colors.primary.", count: .optional)
    ],
    options: Option.themeChoice + [.appearance, list],
    examples: [
      Command.Example("get colors.primary --theme forest --appearance dark", "Prints #rrggbb."),
      Command.Example("get spacing.lg", "Prints 4."),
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
