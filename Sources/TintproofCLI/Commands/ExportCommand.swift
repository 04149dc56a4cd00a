import Tintproof
import TintproofFormats

enum ExportCommand {
  private static let formatNames: [String] = ExportFormat.all.map(\.name)
  private static let to: Option = Option(
    name: "--to", value: .text("FORMAT"),
    summary: "One of \(formatNames.joined(separator: ", ")).")

  static let command: Command = Command(
    name: "export", summary: "Write a theme for a terminal, a web page or another tool.",
    details: """
      css, dtcg and swift hold light and dark together. The others hold one side: dark, unless \
      --appearance says otherwise. A theme with no ANSI colours gets 16 made from its tones.
      """,
    operands: [.theme],
    options: [to] + Option.themeChoice + [.appearance, .output, .force],
    examples: [
      Command.Example("export acme.json --to css -o acme.css", "Dress a web page."),
      Command.Example("export forest --to kitty --appearance light", "Dress a terminal."),
    ], action: run)

  private static func run(_ arguments: Arguments, console: Console) throws -> ExitStatus {
    let format = try format(in: arguments)
    let theme = try ThemeFinder(arguments, console: console)
      .chosenTheme(operand: arguments.operands.first)
    let wanted = arguments.contains(.appearance) ? arguments.appearance(in: console) : nil
    try console.deliver(theme.exported(as: format, appearance: wanted), as: arguments)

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

  private static func format(in arguments: Arguments) throws(Failure) -> ExportFormat {
    guard let name = arguments[to] else {
      throw Failure("--to is missing", help: "choose from \(formatNames.joined(separator: ", "))")
    }
    guard let format = ExportFormat(name: name.lowercased()) else {
      throw .unknown("format", name, among: formatNames)
    }
    return format
  }
}
