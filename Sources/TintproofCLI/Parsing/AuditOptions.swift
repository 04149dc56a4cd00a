import Tintproof
import TintproofAudit
import TintproofViews

extension Audit {
  private static let levelOption: Option<ContrastLevel, Never> = SharedOptions.level(
    "The ratio that words need. The default is AA.")
  private static let paletteOption: Option<String, Never> = Option(
    name: "--palette", placeholder: "FILE",
    summary: "The terminal's colour scheme, or a theme with \"ansi\".", completion: .themes)
  private static let baselineOption: Option<Baseline, AuditError> = Option(
    name: "--baseline", placeholder: "FILE",
    summary: "Accept the pairs in an earlier JSON report, or in a list.", completion: .files,
    parse: Baseline.init(contentsOfFile:))
  private static let depthOption: Option<ColorDepth, Never> = SharedOptions.knownDepth(
    "With 256, round colours as tmux does.")

  static let options: [any CommandOption] = [
    levelOption, paletteOption, SharedOptions.appearance, depthOption, baselineOption,
  ]

  init(_ arguments: Arguments, console: Console) throws {
    try Arguments.checkStandardInput(isNamedOnceIn: [
      arguments.value(of: SharedOptions.theme), arguments.value(of: Self.paletteOption),
      arguments.operands.first,
    ])
    let finder = try ThemeFinder(arguments, console: console)
    let source = try arguments.value(of: Self.paletteOption).map {
      try finder.load(finder.source(named: $0))
    }
    let appearance = arguments.explicitAppearance
    let palettes = (source.map(TerminalScheme.all) ?? TerminalScheme.commonDefaults)
      .filter { appearance == nil || $0.appearance == appearance }
    guard !palettes.isEmpty else {
      throw CommandError(
        "the palette has no \(appearance.map { "\($0) " } ?? "")\"ansi\" colours",
        help: "\"\(Program.name) import\" makes such a theme from a terminal's colour scheme")
    }
    self.init(
      level: arguments.value(of: Self.levelOption) ?? .aa, palettes: palettes,
      isPaletteAssumed: source == nil,
      roundsTo256: arguments.value(of: Self.depthOption) == .indexed,
      baseline: try arguments.value(of: Self.baselineOption) ?? Baseline(),
      theme: try finder.namedTheme(operand: nil))
  }
}
