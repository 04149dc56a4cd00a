import Tintproof
import TintproofJSON

enum ResolveCommand {
  static let command: Command = Command(
    name: "resolve", summary: "Print a whole theme, with every colour as #rrggbb.",
    details: """
      The result is a theme file that needs no other. It works on any theme that loads, readable \
      or not.
      """,
    operands: [.theme],
    options: Option.themeChoice + [
      .knownDepth("With 256, give each pair's two indexes instead."), .output, .force,
    ],
    examples: [
      Command.Example("resolve acme.json", "See what was inherited and computed."),
      Command.Example("resolve forest -o moss.json", "Start from a copy of a built-in theme."),
      Command.Example("resolve acme.json --depth 256", "Safe indexes for another language."),
    ], action: run)

  private static func run(_ arguments: Arguments, console: Console) throws -> ExitStatus {
    let theme = try ThemeFinder(arguments, console: console)
      .chosenTheme(operand: arguments.operands.first)
    let isIndexed = arguments.keyword(.depth) == ColorDepth.indexed
    let text = isIndexed ? IndexReport(theme: theme).json.text() + "\n" : theme.resolvedJSON()
    try console.deliver(text, as: arguments)
    return .success
  }
}
