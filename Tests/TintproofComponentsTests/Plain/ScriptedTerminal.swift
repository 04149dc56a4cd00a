import TintproofUI

/// A terminal in line-by-line mode that gives prepared answers, and echoes them as a real one does.
@MainActor
final class ScriptedTerminal: InlineTerminal {
  let isInteractive: Bool = true
  let isLineByLine: Bool = true
  let width: Int = 40

  private(set) var transcript: String = ""
  /// The first frame, if the app fell back to being drawn.
  private(set) var drawn: String?
  private var answers: ArraySlice<String>

  private init(answers: [String]) {
    self.answers = answers[...]
  }

  /// The transcript of `runPlain`.
  static func ask(_ view: some View, _ answers: [String]) async throws -> String {
    let terminal = ScriptedTerminal(answers: answers)
    let console = PlainConsole {
      terminal.readLine(isSecret: $0)
    } write: {
      terminal.write($0)
    }
    try await view.runPlain(on: console, options: ViewOptions(locale: "en"))
    return terminal.transcript
  }

  static func runInline(_ view: some View, _ answers: [String]) async throws -> ScriptedTerminal {
    let terminal = ScriptedTerminal(answers: answers)
    try await InlineTerminalOverride.$terminal.withValue(terminal) { try await view.runInline() }
    return terminal
  }

  func prepare(_ store: ThemeStore, options: ViewOptions) -> ViewOptions { options }

  func run(_ source: some FrameSource, depth: ColorDepth?, usesMouse: Bool) {
    drawn = source.frame().text
  }

  func write(_ text: String) { transcript += text }

  func readLine(isSecret: Bool) -> String? {
    let answer = answers.popFirst()
    transcript += (isSecret ? "" : answer ?? "") + "\n"
    return answer
  }
}
