import Tintproof
import TintproofViews

/// A test double for the programs that an app hands the terminal to. A test never starts a real
/// one. Get it from ``TestScreen/handOff`` or ``TestTerminal/handOff``.
///
/// ```swift
/// let screen = TestScreen(Text("Commit"))
/// screen.handOff.onEdit = { draft in draft + "Fix the login" }
/// screen.handOff.onRun = { program in program.command.first == "git" ? 0 : 1 }
/// ```
@MainActor
public final class HandOffStandIn {
  /// Runs in place of a program, and returns its exit status. Without it, a hand-off throws.
  public var onRun: (@MainActor (TerminalProgram) async throws -> Int)?

  /// Runs in place of the editor that `app.edit` opens, and returns the text that was saved.
  /// Without it, `app.edit` throws.
  public var onEdit: (@MainActor (_ text: String) async throws -> String)?

  /// Whether the app has handed over the terminal and is waiting to get it back.
  public private(set) var isActive: Bool = false

  /// Called as the app gives up the terminal, and again when it has it back.
  var onChangeOfHands: @MainActor () -> Void = {}

  private func borrowing<Value>(_ work: () async throws -> Value) async throws -> Value {
    guard !isActive else { throw HandOffError.busy }
    onChangeOfHands()
    isActive = true
    defer {
      isActive = false
      onChangeOfHands()
    }
    return try await work()
  }

  private func standingIn<Value>(_ work: () async throws -> Value) async throws(HandOffError)
    -> Value
  {
    do {
      return try await borrowing(work)
    } catch {
      throw error as? HandOffError ?? HandOffError("\(error)")
    }
  }
}

extension HandOffStandIn: TerminalLender {
  package func run(_ program: TerminalProgram) async throws(HandOffError) -> Int {
    guard let onRun else {
      let command = program.command.joined(separator: " ").quotedForMessage
      throw HandOffError("a test cannot run \(command); set handOff.onRun to stand in for it")
    }
    return try await standingIn { try await onRun(program) }
  }

  package func edit(_ text: String, fileExtension: String) async throws(HandOffError) -> String {
    guard let onEdit else {
      throw HandOffError("a test cannot open an editor; set handOff.onEdit to stand in for it")
    }
    return try await standingIn { try await onEdit(text) }
  }

  package func lend<Value>(during work: @MainActor () async throws -> Value) async throws -> Value {
    try await borrowing(work)
  }
}
