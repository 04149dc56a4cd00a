import TintproofTerminal
import TintproofViews

/// Passes hand-offs on, and lets a line-by-line session wait for them. Otherwise its next question
/// would compete with the editor for the keys.
@MainActor
final class PlainLender: TerminalLender {
  private let base: any TerminalLender
  private var activeCount: Int = 0
  private var waiter: CheckedContinuation<Void, Never>?

  init(_ base: any TerminalLender) {
    self.base = base
  }

  /// Returns when no other program has the terminal.
  func waitForReturn() async {
    while activeCount > 0 { await withCheckedContinuation { waiter = $0 } }
  }

  func run(_ program: TerminalProgram) async throws(HandOffError) -> Int {
    activeCount += 1
    defer { finishOne() }
    return try await base.run(program)
  }

  func edit(_ text: String, fileExtension: String) async throws(HandOffError) -> String {
    activeCount += 1
    defer { finishOne() }
    return try await base.edit(text, fileExtension: fileExtension)
  }

  func lend<Value>(during work: @MainActor () async throws -> Value) async throws -> Value {
    activeCount += 1
    defer { finishOne() }
    return try await base.lend(during: work)
  }

  private func finishOne() {
    activeCount -= 1
    waiter.take()?.resume()
  }
}

extension StandardTerminal {
  package func makeLender() -> (any TerminalLender)? { Terminal.idleLender() }
}
