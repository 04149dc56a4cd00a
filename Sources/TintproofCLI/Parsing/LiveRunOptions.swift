import Tintproof
import TintproofAudit
import TintproofSystem
import TintproofViews

extension LiveRun.Plan {
  static let sizeOption: Option<Size, CommandError> = SharedOptions.size(
    "The terminal's size. A command gets 80x24.")
  private static let waitOption: Option<String, Never> = Option(
    name: "--wait-for", placeholder: "TEXT", summary: "Wait for this text before the first key.")
  private static let keysOption: Option<[Keystroke], Never> = Option(
    name: "--keys", placeholder: "KEYS",
    summary: "Keys to press, such as \"down enter ctrl+s\". It may be repeated.",
    parse: Keystroke.list(in:))
  private static let scriptOption: Option<String, Never> = Option(
    name: "--script", placeholder: "FILE",
    summary: "Take the steps in this file, one on each line.",
    completion: .files)
  private static let timeoutOption: Option<Duration, CommandError> = SharedOptions.timeout(
    "The limit on the whole run. The default is 10, and 2 more for each step.")

  /// The options that apply only to a running program, and not to a capture.
  static let commandOptions: [any CommandOption] = [
    waitOption, keysOption, scriptOption, timeoutOption,
  ]
  static let options: [any CommandOption] = [sizeOption] + commandOptions

  /// - Throws: ``CommandError``, or ``ScriptError`` for a mistake in the script.
  init(_ arguments: Arguments, palette: TerminalScheme) throws {
    self.init(
      command: arguments.operands,
      size: try arguments.value(of: Self.sizeOption) ?? Size(width: 80, height: 24),
      script: try Self.script(in: arguments), timeout: try arguments.value(of: Self.timeoutOption),
      palette: palette)
  }

  private static func script(in arguments: Arguments) throws -> Script {
    guard let path = arguments.value(of: scriptOption) else {
      return Script(
        awaitedText: arguments.value(of: waitOption),
        keys: Array(arguments.values(of: keysOption).joined()))
    }
    if let other = [waitOption, keysOption].first(where: arguments.contains) {
      throw CommandError(
        "--script and \(other.name) cannot be used together", help: "make it a step of the script")
    }
    do {
      return try Script(bytes: File.read(path, limit: Script.sizeLimit), path: path)
    } catch let error as FileError {
      throw CommandError("cannot read the script \(error)")
    }
  }
}
