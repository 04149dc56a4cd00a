extension AppActions {
  /// Gives the terminal to another program, and comes back when that ends.
  ///
  /// ```swift
  /// @MainActor func showLog(with app: AppActions) async throws {
  ///   try await app.handOff(to: .pager(file: "build.log"))
  /// }
  /// ```
  ///
  /// Meanwhile the app reads no keys and draws nothing, but keeps its state, and its tasks go on.
  /// Ctrl-C reaches only the program, and Ctrl-Z stops both. Neither cancelling the task nor
  /// quitting the app ends the program, which may hold unsaved work.
  ///
  /// - Returns: The exit status, or 128 plus the number of the signal that ended the program.
  /// - Throws: An error if the program cannot start, or the app has no terminal to give.
  @discardableResult
  public func handOff(to program: TerminalProgram) async throws(HandOffError) -> Int {
    try await lender.run(program)
  }

  /// Puts the terminal back as the shell left it while `work` runs, which may print and read lines.
  ///
  /// - Throws: What `work` throws, or a ``HandOffError`` if the app has no terminal to give.
  public func handOff<Value>(during work: @MainActor () async throws -> Value) async throws -> Value
  {
    try await lender.lend(during: work)
  }

  /// Opens `text` in the person's editor, and returns what they saved.
  ///
  /// The text is in a temporary file that only they can read. A final line break that the editor
  /// adds is left out.
  ///
  /// ```swift
  /// @MainActor func revise(_ message: String, with app: AppActions) async throws -> String {
  ///   try await app.edit(message, fileExtension: "md")
  /// }
  /// ```
  ///
  /// - Parameters:
  ///   - text: What the editor starts with.
  ///   - fileExtension: Such as `md`. Editors choose their highlighting by it.
  /// - Throws: An error if the editor cannot start or reports failure, as vim does after `:cq`.
  public func edit(_ text: String, fileExtension: String = "txt") async throws(HandOffError)
    -> String
  {
    try await lender.edit(text, fileExtension: fileExtension)
  }

  private var lender: any TerminalLender {
    get throws(HandOffError) {
      guard let lender = host?.lender else { throw .noTerminal }
      return lender
    }
  }
}

/// Why the terminal could not be handed to another program, or why the editor gave no text. Show
/// its description to the user, in a toast or a banner.
public struct HandOffError: Error, Hashable, Sendable, CustomStringConvertible {
  /// What went wrong, and what to do.
  public let description: String

  /// Creates an error, as a test's stand-in for a program may.
  public init(_ description: String) {
    self.description = description
  }

  package static let noTerminal: HandOffError = HandOffError(
    "there is no terminal to hand over; run this in one, without a pipe or redirection")
  package static let busy: HandOffError = HandOffError(
    "another program has the terminal; wait for that hand-off to end")
}

/// Carries out hand-offs: on the real terminal, or as a test's stand-in.
@MainActor
package protocol TerminalLender {
  func run(_ program: TerminalProgram) async throws(HandOffError) -> Int
  func edit(_ text: String, fileExtension: String) async throws(HandOffError) -> String
  func lend<Value>(during work: @MainActor () async throws -> Value) async throws -> Value
}
