import Tintproof
import TintproofJSON

enum DiffCommand {
  private enum Format: String, CaseIterable {
    case text, json, markdown
  }

  private static let format: Option<Format, Never> = SharedOptions.format(Format.self)

  static let command: CommandDefinition = CommandDefinition(
    name: "diff", summary: "Show changed tokens, and pairs that got worse.",
    details: "The exit status is 1 if the second theme fails a pair that the first passed.",
    operands: [
      Operand(name: "OLD", summary: SharedOptions.theme.summary, completion: .themes),
      Operand(name: "NEW", summary: "The theme to compare with it.", completion: .themes),
    ],
    options: [format, SharedOptions.themes],
    examples: [
      UsageExample("diff standard acme.json", "What a theme changes."),
      UsageExample("diff old.json acme.json --format markdown", "For a pull request."),
    ], action: run)

  private static func run(_ arguments: Arguments, console: Console) throws -> ExitStatus {
    try Arguments.checkStandardInput(isNamedOnceIn: arguments.operands)
    let finder = try ThemeFinder(arguments, console: console)
    let themes = try arguments.operands.map { try finder.chosenTheme(operand: $0) }
    let report = DiffReport(diff: ThemeDiff(from: themes[0], to: themes[1]))
    switch arguments.value(of: format) ?? .text {
    case .text: try console.output.print(report.lines)
    case .json: try console.output.write(report.json.text() + "\n")
    case .markdown: try console.output.write(report.markdown)
    }
    return report.diff.breaksPairs ? .rejected : .success
  }
}
