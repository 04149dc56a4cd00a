import Dispatch
import Tintproof
import TintproofLibc
import TintproofSystem
import TintproofViews

/// A program to hand the terminal to, with the person's choice of editor, pager or shell applied.
struct Launch: Sendable {
  /// What a shell exits with when it cannot find a command.
  private static let notFound: Int32 = 127
  private static let shellSyntax: Set<Character> = Set("|&;<>()$`\\\"' \t\n*?[#~=%")

  private let program: TerminalProgram
  private let environment: ProcessEnvironment
  private let choice: (variable: String, value: String)?

  init(_ program: TerminalProgram, environment: ProcessEnvironment) {
    self.program = program
    self.environment = environment
    choice = program.variables.compactMap { name in environment[name].map { (name, $0) } }.first
  }

  /// The program, for a message.
  var name: String { (choice?.value ?? program.command.first ?? "").quotedForMessage }

  /// Runs it in this process's group, so that Ctrl-Z stops both, and returns its status.
  func run(streams: [Int32]) async throws(HandOffError) -> Int {
    let result: Result<ProcessEnding?, FileError> = await withCheckedContinuation { continuation in
      // A new serial queue always gets a thread, even when the global pool is exhausted.
      DispatchQueue(label: "tintproof.hand-off").async {
        continuation.resume(
          returning: Result { () throws(FileError) in
            var child = try Child(command, environment: environment, streams: .descriptors(streams))
            return child.reap(waiting: true)
          })
      }
    }
    switch result {
    case .failure(let error): throw failure(error.isMissing ? nil : error.reason)
    case .success(.exit(Self.notFound)) where script != nil: throw failure(nil)
    case .success(.exit(let status)): return Int(status)
    case .success(.signal(let number)): return 128 + Int(number)
    case .success(nil): throw failure("it gave no exit status")
    }
  }

  /// The person's choice, if it needs a shell to read it. `$SHELL` is always just a path.
  private var script: String? {
    guard let value = choice?.value, program != .shell else { return nil }
    return value.contains(where: Self.shellSyntax.contains) ? value : nil
  }

  private var command: [String] {
    guard let choice else { return program.command }
    let arguments = program.command.dropFirst()
    guard let script else { return [choice.value] + arguments }
    // File names are passed as parameters, so the shell never reads them as code. The trap keeps
    // it waiting for a program that survives Ctrl-C.
    return ["/bin/sh", "-c", "trap : INT QUIT; \(script) \"$@\"", "sh"] + arguments
  }

  private func failure(_ reason: String?) -> HandOffError {
    let advice =
      (choice?.variable ?? program.variables.last).map { "set \($0) to a program that you have" }
      ?? (reason == nil ? "install it, or add its folder to PATH" : "check that it is a program")
    return HandOffError("cannot run \(name): \(reason ?? "there is no such program"); \(advice)")
  }
}
