import Tintproof
import TintproofVT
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
    let inputs = [arguments[.theme], arguments[Self.paletteOption], arguments.operands.first]
    guard inputs.count(where: { $0 == "-" }) <= 1 else {
      throw Failure("standard input can be read only once", help: "write - once")
    }
    let finder = try ThemeFinder(arguments, console: console)
    let source = try arguments[Self.paletteOption].map { try finder.load(finder.source(named: $0)) }
    let side: Appearance? = arguments.keyword(.appearance)
    let palettes = (source.map(TerminalPalette.all) ?? TerminalPalette.typical)
      .filter { side == nil || $0.appearance == side }
    guard !palettes.isEmpty else {
      throw Failure(
        "the palette has no \(side.map { "\($0) " } ?? "")\"ansi\" colours",
        help: "\"\(Program.name) import\" makes such a theme from a terminal's colour scheme")
    }
    self.init(
      level: arguments.keyword(Self.levelOption) ?? .aa, palettes: palettes,
      guessesPalette: source == nil,
      rounds: arguments.keyword(Self.depthOption) == ColorDepth.indexed,
      baseline: try arguments[Self.baselineOption].map(Baseline.init) ?? Baseline(),
      exemptions: Exemptions(try finder.namedTheme(operand: nil)))
  }
}

extension LiveRun.Plan {
  static let sizeOption: Option = Option(
    name: "--size", value: .text("WxH"), summary: "The terminal's size. A command gets 80x24.")
  private static let waitOption: Option = Option(
    name: "--wait-for", value: .text("TEXT"), summary: "Wait for this text before the first key.")
  private static let keysOption: Option = Option(
    name: "--keys", value: .text("KEYS"),
    summary: "Keys to press, such as \"down enter ctrl+s\". It may be repeated.")
  private static let timeoutOption: Option = Option(
    name: "--timeout", value: .text("SECONDS"),
    summary: "The limit on the whole run. The default is 10, and 2 more for each key.")

  /// Those that make no sense for a capture.
  static let commandOptions: [Option] = [waitOption, keysOption, timeoutOption]
  static let options: [Option] = [sizeOption] + commandOptions

  init(_ arguments: Arguments, palette: TerminalPalette) throws(Failure) {
    let keys = (arguments.values[Self.keysOption.name] ?? []).flatMap(Keystroke.list)
    let text = arguments[Self.timeoutOption] ?? String(10 + 2 * keys.count)
    guard let seconds = Double(text.hasSuffix("s") ? text.dropLast() : text[...]), seconds > 0,
      seconds <= 86_400
    else {
      throw Failure(
        "--timeout \(text.quotedForMessage) is not a time", help: "write seconds, up to 86400")
    }
    self.init(
      command: arguments.operands, size: try Size(argument: arguments[Self.sizeOption] ?? "80x24"),
      awaitedText: arguments[Self.waitOption], keys: keys, timeout: .seconds(seconds),
      palette: palette)
  }
}
