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

extension LiveRun.Plan {
  static let sizeOption: Option<Size, CommandError> = SharedOptions.size(
    "The terminal's size. A command gets 80x24.")
  private static let waitOption: Option<String, Never> = Option(
    name: "--wait-for", placeholder: "TEXT", summary: "Wait for this text before the first key.")
  private static let keysOption: Option<[Keystroke], Never> = Option(
    name: "--keys", placeholder: "KEYS",
    summary: "Keys to press, such as \"down enter ctrl+s\". It may be repeated.",
    parse: Keystroke.list(in:))
  private static let timeoutOption: Option<Duration, CommandError> = SharedOptions.timeout(
    "The limit on the whole run. The default is 10, and 2 more for each key.")

  /// The options that apply only to a running program, and not to a capture.
  static let commandOptions: [any CommandOption] = [waitOption, keysOption, timeoutOption]
  static let options: [any CommandOption] = [sizeOption] + commandOptions

  init(_ arguments: Arguments, palette: TerminalScheme) throws(CommandError) {
    let keys = Array(arguments.values(of: Self.keysOption).joined())
    let timeout = try arguments.value(of: Self.timeoutOption)
    self.init(
      command: arguments.operands,
      size: try arguments.value(of: Self.sizeOption) ?? Size(width: 80, height: 24),
      awaitedText: arguments.value(of: Self.waitOption), keys: keys,
      timeout: timeout ?? .seconds(10 + 2 * keys.count),
      palette: palette)
  }
}
