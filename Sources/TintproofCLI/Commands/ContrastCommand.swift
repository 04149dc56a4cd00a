import Tintproof

enum ContrastCommand {
  private enum Format: String, CaseIterable {
    case text, json
  }

  private static let level: Option = .level("The level that text must reach. The default is AA.")
  private static let format: Option = .format(Format.self)

  static let command: Command = Command(
    name: "contrast", summary: "Measure the contrast of two colours.",
    details: """
      The ratio is WCAG 2.2's, cut and never rounded up. A translucent FG is blended over BG \
      first, and a translucent BG over white. The exit status is 1 if the pair is under the level.
      """,
    operands: [
      Operand(name: "FG", summary: "The text's colour: any CSS colour, or six hex digits."),
      Operand(name: "BG", summary: "The colour behind it."),
    ],
    options: [
      level, format, .knownDepth("With 256, round both to the nearest of those colours first."),
      .simulate,
    ],
    examples: [
      Command.Example("contrast '#777777' white", "Just short of AA."),
      Command.Example("contrast white d54407 --depth 256", "What rounding does to a passing pair."),
      Command.Example(
        "contrast 'rgb(0 0 0 / 70%)' ivory --level AAA --format json", "For a script."),
    ], action: run)

  private static func run(_ arguments: Arguments, console: Console) throws -> ExitStatus {
    let ink = try CSSColor(argument: arguments.operands[0], named: "FG")
    let ground = try CSSColor(argument: arguments.operands[1], named: "BG").blended(over: .white)
    let report = ContrastReport(
      foreground: seen(ink.blended(over: ground), arguments), background: seen(ground, arguments),
      level: arguments.keyword(level) ?? .aa)
    switch arguments.keyword(format) ?? Format.text {
    case .text: try console.output.print(report.lines(depth: console.output.depth))
    case .json: try console.output.write(report.json.text() + "\n")
    }
    return report.passes ? .success : .refused
  }

  /// The terminal rounds a colour before anyone's eyes see it.
  private static func seen(_ color: Color, _ arguments: Arguments) -> Color {
    let isIndexed = arguments.keyword(.depth) == ColorDepth.indexed
    let drawn = isIndexed ? Color(xtermIndex: color.nearestXtermIndex) : color
    return arguments.keyword(.simulate).map(drawn.simulating) ?? drawn
  }
}
