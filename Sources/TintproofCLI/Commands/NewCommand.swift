import Tintproof
import TintproofJSON

enum NewCommand {
  private static let brand: Option<CSSColor, CommandError> = SharedOptions.brand(
    "The brand's colour: any CSS colour, or six hex digits.")
  private static let accent: Option<CSSColor, CommandError> = Option(
    name: "--accent", placeholder: "COLOR",
    summary: "The brand's second colour. By default, one is chosen."
  ) { text throws(CommandError) in try CSSColor(argument: text, named: "--accent") }
  private static let neutrals: Option<Brand.Neutrals, Never> = Option(
    name: "--neutrals",
    summary: "Whether surfaces, text and lines have the brand's hue. The default is tinted.")
  private static let level: Option<ContrastLevel, Never> = SharedOptions.level(
    "The level to pass. The default is AA.")

  static let command: CommandDefinition = CommandDefinition(
    name: "new", summary: "Make a light and dark theme from one colour.",
    details: """
      The theme passes for any colour. The brand is the light primary, exactly as given, unless \
      the level is AAA and no label reaches 7:1 on it. The file writes each role out, for you to \
      edit. A file of one line, { "brand": "#D9480F" }, gives the same colours.
      """,
    operands: [Operand(name: "ID", summary: "The new theme's id, such as acme.")],
    options: [brand, accent, neutrals, level, SharedOptions.output, SharedOptions.force],
    examples: [
      UsageExample("new acme --brand '#D9480F' -o acme.json", "A theme file to keep and edit."),
      UsageExample("new acme --brand teal --level AAA", "Print one whose text reaches 7:1."),
      UsageExample("new acme --brand navy --accent gold --neutrals gray", "Two colours on grey."),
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
    let givenAccent = try arguments.value(of: accent)
    let brand = Brand(
      primary: given.blended(over: .white), accent: givenAccent?.blended(over: .white),
      neutrals: arguments.value(of: neutrals) ?? .tinted)
    let made = BrandTheme(id: id, brand: brand, level: arguments.value(of: level) ?? .aa)
    try console.writeResult(made.theme.json(), as: arguments)

    for case (let name, let color?) in [("brand", given), ("accent", givenAccent)]
    where color.alpha < 1 {
      console.note("the \(name) is translucent; over white it is \(color.blended(over: .white))")
    }
    for note in made.notes { console.note(note) }
    let report = ThemeValidator().validate(made.theme)
    for warning in report.warnings { console.warn(warning.message) }
    if let path = arguments.outputPath {
      let pairs = "\(report.passingPairCount) of \(report.checkedPairCount) pairs"
      console.report([
        "\(StyledLine.mark(passes: report.isValid)) wrote \(path); \(pairs) pass at \(made.theme.level.rawValue)",
        "  this one line gives the same colours: \(oneLineFile(of: brand, level: made.theme.level))",
      ])
    }
    return report.isValid ? .success : .rejected
  }

  private static func oneLineFile(of brand: Brand, level: ContrastLevel) -> String {
    JSONValue(omittingNil: [
      "level": level == .aa ? nil : .string(level.rawValue), "brand": brand.json,
    ]).text(indented: false)
  }
}
