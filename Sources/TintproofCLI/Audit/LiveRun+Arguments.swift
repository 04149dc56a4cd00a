import Tintproof
import TintproofAudit
import TintproofViews

extension LiveRun.Plan {
  static let sizeOption: Option = Option(
    name: "--size", value: .text("WxH"), summary: "The terminal's size. A command gets 80x24.")
  private static let waitOption: Option = Option(
    name: "--wait-for", value: .text("TEXT"), summary: "Wait for this text before the first key.")
  private static let keysOption: Option = Option(
    name: "--keys", value: .text("KEYS"),
    summary: "Keys to press, such as \"down enter ctrl+s\". It may be repeated.")
  private static let timeoutOption: Option = .timeout(
    "The limit on the whole run. The default is 10, and 2 more for each key.")

  /// Those that make no sense for a capture.
  static let commandOptions: [Option] = [waitOption, keysOption, timeoutOption]
  static let options: [Option] = [sizeOption] + commandOptions

  init(_ arguments: Arguments, palette: TerminalScheme) throws(Failure) {
    let keys = (arguments.values[Self.keysOption.name] ?? []).flatMap(Keystroke.list)
    let timeout = try arguments[Self.timeoutOption].map(Duration.init(argument:))
    self.init(
      command: arguments.operands, size: try Size(argument: arguments[Self.sizeOption] ?? "80x24"),
      awaitedText: arguments[Self.waitOption], keys: keys,
      timeout: timeout ?? .seconds(10 + 2 * keys.count),
      palette: palette)
  }
}
