@_spi(Package) import TintproofComponents

/// Shares one console between the questions, the views that the app prints, and its hand-offs.
@MainActor
final class PlainDialog {
  private let console: PlainLines
  private let lender: PlainLender?
  /// The prompt that waits for its answer, or empty text.
  private var prompt: String = ""
  /// Whether the cursor is still on the prompt's line.
  private var isAtPrompt: Bool = false
  /// Printed lines that have not been written yet.
  private var heldLines: [String] = []

  init(_ console: PlainLines, lender: PlainLender?) {
    self.console = console.escapingControls
    self.lender = lender
  }

  /// Writes part of a question. Text with no line ending is a prompt.
  func write(_ text: String) throws {
    try console.write(text)
    isAtPrompt = !text.hasSuffix("\n")
    prompt = isAtPrompt ? text : ""
  }

  func read(isSecret: Bool) async throws -> String? {
    let read: @MainActor () async throws -> String? = { try await self.console.read(isSecret) }
    defer { prompt = "" }
    let line = if let lender { try await lender.reserve(for: read) } else { try await read() }
    isAtPrompt = false
    return line
  }

  /// Writes `lines` at once if it can, which keeps them in order with Swift's `print`.
  func print(_ lines: [String]) {
    heldLines += lines
    // After a failure the lines stay, so `catchUp` throws the error.
    if lender?.isLent != true { try? writeHeldLines() }
  }

  /// Waits for the terminal to come back from any other program, and writes what was held back.
  func catchUp() async throws {
    await lender?.waitForReturn()
    try writeHeldLines()
  }

  /// Asks again if printed lines have come after the prompt.
  func repeatPrompt() throws {
    if !isAtPrompt && !prompt.isEmpty { try write(prompt) }
  }

  /// Ends the line of a prompt that has had no answer.
  func leavePrompt() throws {
    if isAtPrompt { try console.write("\n") }
    isAtPrompt = false
  }

  private func writeHeldLines() throws {
    guard !heldLines.isEmpty else { return }
    try leavePrompt()
    try console.print(heldLines)
    heldLines = []
  }
}
