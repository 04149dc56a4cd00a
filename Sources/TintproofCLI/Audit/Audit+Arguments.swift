import Tintproof
import TintproofAudit
import TintproofViews

extension Audit {
  private static let levelOption: Option = .level("The ratio that words need. The default is AA.")
  private static let paletteOption: Option = Option(
    name: "--palette", value: .text("FILE"),
    summary: "The terminal's colour scheme, or a theme with \"ansi\".")
  private static let baselineOption: Option = Option(
    name: "--baseline", value: .text("FILE"),
    summary: "Accept the pairs in an earlier JSON report, or in a list.")
  private static let depthOption: Option = .knownDepth("With 256, round colours as tmux does.")

  static let options: [Option] = [
    levelOption, paletteOption, .appearance, depthOption, baselineOption,
  ]

  init(_ arguments: Arguments, console: Console) throws {
    try Arguments.checkStandardInput(isNamedOnceIn: [
      arguments[.theme], arguments[Self.paletteOption], arguments.operands.first,
    ])
    let finder = try ThemeFinder(arguments, console: console)
    let source = try arguments[Self.paletteOption].map { try finder.load(finder.source(named: $0)) }
    let side: Appearance? = arguments.keyword(.appearance)
    let palettes = (source.map(TerminalScheme.all) ?? TerminalScheme.commonDefaults)
      .filter { side == nil || $0.appearance == side }
    guard !palettes.isEmpty else {
      throw Failure(
        "the palette has no \(side.map { "\($0) " } ?? "")\"ansi\" colours",
        help: "\"\(Program.name) import\" makes such a theme from a terminal's colour scheme")
    }
    self.init(
      level: arguments.keyword(Self.levelOption) ?? .aa, palettes: palettes,
      isPaletteAssumed: source == nil,
      roundsTo256: arguments.keyword(Self.depthOption) == ColorDepth.indexed,
      baseline: try arguments[Self.baselineOption].map(Baseline.init) ?? Baseline(),
      theme: try finder.namedTheme(operand: nil))
  }
}
