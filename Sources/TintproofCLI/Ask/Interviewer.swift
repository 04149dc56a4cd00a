import Tintproof
import TintproofSystem
import TintproofUI

/// Asks one question of `ask` on the terminal, and prints its answer on standard output.
@MainActor
struct Interviewer {
  private let prompter: Prompter
  private let terminal: ControllingTerminal
  private let console: Console

  /// Fails at once if there is no terminal, before a command waits for its standard input.
  init(_ question: String, _ arguments: Arguments, console: Console) throws {
    let finder = try ThemeFinder(arguments, console: console)
    let store = try ThemeStore.personal(for: arguments, finder: finder, console: console)
    if let named = try finder.namedTheme(operand: nil) {
      let isRegistered = store.registry[named.id] == named
      if isRegistered { try store.selectTheme(id: named.id, by: .commandLine) }
      if !isRegistered { store.preview(named) }
    }
    prompter = Prompter(store: store, options: try arguments.viewOptions())
    guard let terminal = ControllingTerminal() else { throw Self.noTerminal(for: question) }
    self.terminal = terminal
    self.console = console
    store.notices.forEach(console.warn)
  }

  /// - Parameter ask: Returns the lines to print, or `nil` if the answer is no.
  func run(_ ask: (Prompter) async throws -> [[UInt8]]?) async throws -> ExitStatus {
    do {
      let answer = try await terminal.replacingStandardStreams { try await ask(prompter) }
      guard let answer else { return .rejected }
      try console.output.write(answer.flatMap { printable($0) + "\n".utf8 })
      return .success
    } catch PromptError.cancelled {
      return .cancelled
    }
  }

  /// A script gets the exact bytes. A terminal must not take them for commands.
  private func printable(_ line: [UInt8]) -> [UInt8] {
    guard console.output.isTerminal else { return line }
    return Array(String(decoding: line, as: UTF8.self).withVisibleControls.utf8)
  }

  private static func noTerminal(for question: String) -> CommandError {
    CommandError(
      "cannot ask \(question.quotedForMessage), because there is no terminal",
      help: "run this in one; over ssh or docker, pass -t")
  }
}
