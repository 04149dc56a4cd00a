import Tintproof
import TintproofAudit
import TintproofJSON

enum ResolveCommand {
  private static let depth: Option<ColorDepth, Never> = SharedOptions.knownDepth(
    "With 256, give each pair's two indexes instead.")

  static let command: CommandDefinition = CommandDefinition(
    name: "resolve", summary: "Print a whole theme, with every colour as #rrggbb.",
    details: """
      The result is a theme file that needs no other. It works on any theme that loads, readable \
      or not.
      """,
    operands: [.theme],
    options: SharedOptions.themeChoice + [depth, SharedOptions.output, SharedOptions.force],
    examples: [
      UsageExample("resolve acme.json", "See what was inherited and computed."),
      UsageExample("resolve forest -o moss.json", "Start from a copy of a built-in theme."),
      UsageExample("resolve acme.json --depth 256", "Safe indexes for another language."),
    ], action: run)

  private static func run(_ arguments: Arguments, console: Console) throws -> ExitStatus {
    let theme = try ThemeFinder(arguments, console: console)
      .chosenTheme(operand: arguments.operands.first)
    let isIndexed = arguments.value(of: depth) == .indexed
    let text = isIndexed ? IndexReport(theme: theme).json.text() + "\n" : theme.resolvedJSON()
    try console.writeResult(text, as: arguments)
    return .success
  }
}

/// The 256-colour indexes of every pair, for apps in other languages.
private struct IndexReport {
  let theme: Theme

  var json: JSONValue {
    let header = [
      JSONValue.Member("id", .string(theme.id)),
      JSONValue.Member("level", .string(theme.level.rawValue)), JSONValue.Member("depth", 256),
    ]
    return .object(header + theme.appearances.map { JSONValue.Member($0.rawValue, pairs(in: $0)) })
  }

  private func pairs(in appearance: Appearance) -> JSONValue {
    let colors = IndexedColors(theme[appearance], level: theme.level)
    let pairs =
      ColorPair.checked(tones: theme[appearance].tones) + ColorPair.exempt
      + ColorPair.content(roles: theme.roles(in: appearance))
    return .array(
      pairs.map { pair in
        let (ink, ground) = colors[pair]
        return JSONValue(omittingNil: [
          "foreground": .string(pair.foreground.name), "background": .string(pair.background.name),
          "foregroundIndex": .integer(Int(ink)), "backgroundIndex": .integer(Int(ground)),
          "ratio": .number(Color(xtermIndex: ink).contrast(with: Color(xtermIndex: ground))),
          "required": pair.requiredRatio(at: theme.level).map(JSONValue.number),
        ])
      })
  }
}
