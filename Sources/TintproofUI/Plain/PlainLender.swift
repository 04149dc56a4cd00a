import TintproofTerminal
import TintproofViews

/// Makes hand-offs and questions take turns. Otherwise a question would compete with the editor for
/// the keys.
@MainActor
final class PlainLender: TerminalLender {
  private let base: any TerminalLender
  /// The hand-offs that are running, or waiting for a line to be read.
  private var activeCount: Int = 0
  private var isReading: Bool = false
  private var waiters: [CheckedContinuation<Void, Never>] = []

  init(_ base: any TerminalLender) {
    self.base = base
  }

  /// Whether another program has the terminal.
  var isLent: Bool { activeCount > 0 && !isReading }

  /// Returns when no other program has the terminal.
  func waitForReturn() async {
    while isLent { await waitForChange() }
  }

  /// Reads a line when the terminal is free, and holds back hand-offs until it has been read.
  func reserve(for read: @MainActor () async throws -> String?) async throws -> String? {
    await waitForReturn()
    isReading = true
    defer {
      isReading = false
      resumeWaiters()
    }
    return try await read()
  }

  func run(_ program: TerminalProgram) async throws(HandOffError) -> Int {
    await beginOne()
    defer { finishOne() }
    return try await base.run(program)
  }

  func edit(_ text: String, fileExtension: String) async throws(HandOffError) -> String {
    await beginOne()
    defer { finishOne() }
    return try await base.edit(text, fileExtension: fileExtension)
  }

  func lend<Value>(during work: @MainActor () async throws -> Value) async throws -> Value {
    await beginOne()
    defer { finishOne() }
    return try await base.lend(during: work)
  }

  private func beginOne() async {
    activeCount += 1
    while isReading { await waitForChange() }
  }

  private func finishOne() {
    activeCount -= 1
    resumeWaiters()
  }

  private func waitForChange() async {
    await withCheckedContinuation { waiters.append($0) }
  }

  private func resumeWaiters() {
    for waiter in waiters { waiter.resume() }
    waiters = []
  }
}

extension StandardTerminal {
  package func makeLender() -> (any TerminalLender)? { Terminal.idleLender() }
}
