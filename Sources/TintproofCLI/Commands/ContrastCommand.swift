import Tintproof
import TintproofJSON

enum ContrastCommand {
  private enum Format: String, CaseIterable {
    case text, json
  }

  private static let level: Option<ContrastLevel, Never> = SharedOptions.level(
    "The level that text must reach. The default is AA.")
  private static let format: Option<Format, Never> = SharedOptions.format(Format.self)
  private static let depth: Option<ColorDepth, Never> = SharedOptions.knownDepth(
    "With 256, round both to the nearest of those colours first.")

  static let command: CommandDefinition = CommandDefinition(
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
      level, format, depth, SharedOptions.simulate,
    ],
    examples: [
      UsageExample("contrast '#777777' white", "Just short of AA."),
      UsageExample("contrast white d54407 --depth 256", "What rounding does to a passing pair."),
      UsageExample(
        "contrast 'rgb(0 0 0 / 70%)' ivory --level AAA --format json", "For a script."),
    ], action: run)

  private static func run(_ arguments: Arguments, console: Console) throws -> ExitStatus {
    let ink = try CSSColor(argument: arguments.operands[0], named: "FG")
    let given = try CSSColor(argument: arguments.operands[1], named: "BG")
    let ground = given.blended(over: .white)
    let report = ContrastReport(
      foreground: perceived(ink.blended(over: ground), arguments),
      background: perceived(ground, arguments),
      level: arguments.value(of: level) ?? .aa, assumesWhitePage: given.alpha < 1)
    switch arguments.value(of: format) ?? .text {
    case .text: try console.output.print(report.lines(depth: console.output.depth))
    case .json: try console.output.write(report.json.text() + "\n")
    }
    return report.passes ? .success : .rejected
  }

  /// Rounds first, because colour vision applies to the colour that the terminal shows.
  private static func perceived(_ color: Color, _ arguments: Arguments) -> Color {
    let isIndexed = arguments.value(of: depth) == .indexed
    let drawn = isIndexed ? Color(xtermIndex: color.nearestXtermIndex) : color
    return arguments.value(of: SharedOptions.simulate).map(drawn.simulating) ?? drawn
  }
}

/// The contrast of a pair of colours, and the uses for which it is high enough.
private struct ContrastReport {
  let foreground: Color
  let background: Color
  let level: ContrastLevel
  /// Whether the background is translucent, so that the ratio depends on what is behind it.
  let assumesWhitePage: Bool

  private var ratio: Double { foreground.contrast(with: background) }

  var passes: Bool { ratio >= level.textRatio }

  private var uses: [(key: String, label: String, required: Double)] {
    ContrastLevel.allCases.map { ($0.rawValue, "\($0.rawValue) text", $0.textRatio) }
      + [("lines", "lines and marks", level.lineRatio)]
  }

  func lines(depth: ColorDepth) -> [StyledLine] {
    var headline: StyledLine = "\(ContrastRatio(ratio), .strong)  \(foreground) on \(background)"
    if let sample = StyledLine.sample("Sample text", foreground, on: background, depth: depth) {
      headline = "\(headline)  \(sample)"
    }
    let assumption: StyledLine = "BG is translucent, so this holds only over white"
    return [headline] + (assumesWhitePage ? [assumption] : [])
      + uses.map { _, label, required in
        let verdict = (ratio >= required ? "passes " : "fails  ") + label.padded(to: 16)
        let target = JSONValue.number(required).text()
        return "\(StyledLine.mark(passes: ratio >= required)) \(verdict) needs \(target):1"
      }
  }

  var json: JSONValue {
    JSONValue(omittingNil: [
      "foreground": .string("\(foreground)"), "background": .string("\(background)"),
      "ratio": .number(ratio),
      "level": .string(level.rawValue), "required": .number(level.textRatio),
      "valid": .bool(passes),
      "passes": .object(uses.map { JSONValue.Member($0.key, .bool(ratio >= $0.required)) }),
      "assumedBackdrop": assumesWhitePage ? .string(Color.white.description) : nil,
    ])
  }
}
