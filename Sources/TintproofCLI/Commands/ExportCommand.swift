import Tintproof
import TintproofFormats

enum ExportCommand {
  private static let formatNames: [String] = ExportFormat.all.map(\.name)
  private static let to: Option<ExportFormat, CommandError> = Option(
    name: "--to", placeholder: "FORMAT",
    summary: "One of \(formatNames.joined(separator: ", ")).", completion: .words { formatNames },
    parse: format(named:))
  private static let template: Option<String, Never> = Option(
    name: "--template", placeholder: "FILE", summary: "Fill this template, for any other tool.",
    completion: .files)

  static let command: CommandDefinition = CommandDefinition(
    name: "export", summary: "Write a theme for a terminal, a web page or another tool.",
    details: """
      css, dtcg and swift hold light and dark together. The others hold one side: dark, unless \
      --appearance says otherwise. A theme with no ANSI colours gets 16 made from its tones.
      """,
    operands: [.theme],
    options: [to, template] + SharedOptions.themeChoice + [
      SharedOptions.appearance, SharedOptions.output, SharedOptions.force,
    ],
    examples: [
      UsageExample("export acme.json --to css -o acme.css", "Dress a web page."),
      UsageExample("export forest --to kitty --appearance light", "Dress a terminal."),
    ], action: run)

  private static func run(_ arguments: Arguments, console: Console) throws -> ExitStatus {
    if let path = arguments.value(of: template) {
      return try fill(path, arguments, console: console)
    }
    guard let format = try arguments.value(of: to) else {
      throw CommandError(
        "--to is missing", help: "choose from \(formatNames.joined(separator: ", "))")
    }
    let theme = try ThemeFinder(arguments, console: console)
      .chosenTheme(operand: arguments.operands.first)
    let wanted =
      arguments.contains(SharedOptions.appearance) ? arguments.appearance(in: console) : nil
    try console.writeResult(theme.exported(as: format, appearance: wanted), as: arguments)

    if let wanted, !theme.appearances.contains(wanted) {
      console.warn(
        "the theme has no \(wanted.rawValue) side, so this is its \(wanted.opposite.rawValue) one")
    } else if wanted == nil, !format.holdsBothSides, theme.appearances.count > 1 {
      console.note("this is the dark side; --appearance light gives the other")
    }
    if !ThemeValidator().validate(theme).isValid {
      console.warn("the theme does not pass; \"\(Program.name) validate\" says why")
    }
    return .success
  }

  private static func fill(_ path: String, _ arguments: Arguments, console: Console) throws
    -> ExitStatus
  {
    let theme = try ThemeFinder(arguments, console: console)
      .chosenTheme(operand: arguments.operands.first)
    let wanted =
      arguments.contains(SharedOptions.appearance) ? arguments.appearance(in: console) : nil
    let printer = FindingPrinter(theme: nil, channel: console.errors)
    let output: ExportTemplate.Output
    do {
      output = try ExportTemplate(contentsOf: path).fill(with: theme, appearance: wanted)
    } catch {
      console.report(printer.lines(for: error.finding))
      return .usageError
    }
    console.report(output.warnings.flatMap(printer.lines))
    try console.writeResult(output.text, as: arguments)
    return .success
  }

  private static func format(named name: String) throws(CommandError) -> ExportFormat {
    guard let format = ExportFormat(name: name.lowercased()) else {
      throw .unknown("format", name, among: formatNames)
    }
    return format
  }
}
