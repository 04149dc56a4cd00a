import Tintproof
import TintproofViews

/// Asks questions and shows progress under the cursor, and leaves one line for each in the
/// scrollback.
///
/// ```swift
/// let prompter = Prompter()
/// let region = try await prompter.choose("Region", options: ["Frankfurt", "Oregon"])
/// if try await prompter.confirm("Deploy to \(region)?") { print("Deploying") }
/// ```
///
/// With no terminal, a question returns its default or throws.
@MainActor
public struct Prompter {
  /// How the person is reached.
  enum Mode {
    /// A live region on a terminal.
    case interactive
    /// Plain lines, as for a screen reader.
    case lineByLine
    /// Nobody is there to answer, as in a CI job.
    case noTerminal
  }

  let store: ThemeStore
  let options: ViewOptions
  /// The words for an error that ends a piece of work, or the program.
  let describeError: @Sendable (any Error) -> String

  /// Creates a prompter that draws in the store's theme.
  ///
  /// - Parameters:
  ///   - store: Where the theme comes from.
  ///   - options: How questions and progress are shown.
  ///   - describeError: The words for an error that your work throws. Tintproof does not link
  ///     Foundation, so pass `\.localizedDescription` if your program does.
  public init(
    store: ThemeStore = ThemeStore(), options: ViewOptions = ViewOptions(),
    describeError: @escaping @Sendable (any Error) -> String = { "\($0)" }
  ) {
    // Foundation has only "The operation could not be completed" for a prompter's own errors.
    self.describeError = { $0 is PromptError || $0 is HandOffError ? "\($0)" : describeError($0) }
    self.store = store
    self.options = options
  }

  /// Whether somebody can be asked. It is false in a CI job, or when the output is piped.
  public var isInteractive: Bool { mode != .noTerminal }

  var mode: Mode {
    let terminal = StandardTerminal.current
    if terminal.isLineByLine { return .lineByLine }
    return terminal.isInteractive ? .interactive : .noTerminal
  }

  /// Runs `use`, which needs the terminal. The progress of any work around it steps aside.
  func takingTerminal<Value, Failure>(for use: @MainActor () async throws(Failure) -> Value)
    async throws(Failure) -> Value
  {
    guard let board = EnclosingWork.board, !board.isClosed else { return try await use() }
    await board.waitForTurn()
    defer { board.endTurn() }
    return try await use()
  }
}
