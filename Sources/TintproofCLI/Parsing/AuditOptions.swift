import Tintproof
import TintproofAudit
import TintproofFormats

extension Audit {
  private static let levelOption: Option<ContrastLevel, Never> = SharedOptions.level(
    "The ratio that words need. The default is AA.")
  static let paletteOption: Option<String, Never> = Option(
    name: "--palette", placeholder: "FILE",
    summary: "The theme that has the terminal's colours.", completion: .themes)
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
    let palettes =
      (source.map { TerminalScheme.all(in: $0, appearance: appearance) }
      ?? TerminalScheme.commonDefaults)
      .filter { appearance == nil || $0.appearance == appearance }
    guard !palettes.isEmpty else {
      throw CommandError(
        "the palette has no \(appearance?.rawValue ?? "") mode", help: "leave out --appearance")
    }
    self.init(
      level: arguments.value(of: Self.levelOption) ?? .aa, palettes: palettes,
      isPaletteAssumed: source == nil,
      roundsTo256: arguments.value(of: Self.depthOption) == .indexed,
      baseline: try arguments.value(of: Self.baselineOption) ?? Baseline(),
      theme: try finder.namedTheme(operand: nil))
  }
}

extension TerminalScheme {
  /// The theme as `export` gives it to a terminal, in each of its modes. If it has `ansi` for one
  /// mode only, it is a terminal's scheme, and its other mode is left out unless that is asked for.
  static func all(in theme: Theme, appearance: Appearance?) -> [TerminalScheme] {
    let written = theme.appearances.filter { theme.ansi[$0] != nil }
    return (written.isEmpty || appearance != nil ? Array(theme.appearances) : Array(written)).map {
      TerminalScheme(
        background: theme[$0][.background], foreground: theme[$0][.text],
        ansi: theme.ansiColors(for: $0))
    }
  }
}
