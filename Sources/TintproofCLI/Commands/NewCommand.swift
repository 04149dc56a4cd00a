import Tintproof

enum NewCommand {
  private static let brand: Option<CSSColor, CommandError> = SharedOptions.brand(
    "The brand's colour: any CSS colour, or six hex digits.")
  private static let level: Option<ContrastLevel, Never> = SharedOptions.level(
    "The level to pass. The default is AA.")

  static let command: CommandDefinition = CommandDefinition(
    name: "new", summary: "Make a light and dark theme from one colour.",
    details: """
      The theme passes for any colour. The brand is the light primary, exactly as given, unless \
      the level is AAA and no label reaches 7:1 on it.
      """,
    operands: [Operand(name: "ID", summary: "The new theme's id, such as acme.")],
    options: [brand, level, SharedOptions.output, SharedOptions.force],
    examples: [
      UsageExample("new acme --brand '#D9480F' -o acme.json", "A theme file to keep and edit."),
      UsageExample("new acme --brand teal --level AAA", "Print one whose text reaches 7:1."),
    ], action: run)

  private static func run(_ arguments: Arguments, console: Console) throws -> ExitStatus {
    let id = arguments.operands[0]
    guard Theme.isValid(id: id), !id.allSatisfy(\.isWhitespace) else {
      throw CommandError(
        "ID must be \(Theme.idRule), not \(id.quotedForMessage)",
        help: "write one such as acme, and name the file with -o")
    }
    guard let given = try arguments.value(of: brand) else {
      throw CommandError("--brand is missing", help: "add the colour, as in --brand '#d9480f'")
    }
    let color = given.blended(over: .white)
    let made = BrandTheme(id: id, brand: color, level: arguments.value(of: level) ?? .aa)
    try console.writeResult(made.theme.json(), as: arguments)

    let blending = given.alpha < 1 ? ["the brand is translucent; over white it is \(color)"] : []
    for note in blending + made.notes { console.note(note) }
    let report = ThemeValidator().validate(made.theme)
    for warning in report.warnings { console.warn(warning.message) }
    if let path = arguments.outputPath {
      let pairs = "\(report.passingPairCount) of \(report.checkedPairCount) pairs"
      console.report([
        "\(StyledLine.mark(passes: report.isValid)) wrote \(path); \(pairs) pass at \(made.theme.level.rawValue)"
      ])
    }
    return report.isValid ? .success : .rejected
  }
}
