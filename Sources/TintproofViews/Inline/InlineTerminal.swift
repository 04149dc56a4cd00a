import Tintproof

/// Where inline apps, prompts and progress appear: the process's own terminal, or a test's.
@MainActor
package protocol InlineTerminal: Sendable {
  /// Whether it can show a live region and read keys. A pipe or a CI log cannot.
  var isInteractive: Bool { get }

  /// Whether the person has asked for one line at a time, as for a screen reader.
  var isLineByLine: Bool { get }

  /// The columns that printed text may fill.
  var width: Int { get }

  /// Applies the person's choice of theme to `store`, and returns `options` with their other
  /// preferences filled in.
  func prepare(_ store: ThemeStore, options: ViewOptions) -> ViewOptions

  /// Shows `source` in a live region under the cursor, until it asks to quit or the task is
  /// cancelled. The region is then erased, and only what `source` printed stays.
  ///
  /// - Parameters:
  ///   - source: What to show.
  ///   - depth: The depth to draw at, or `nil` to detect it.
  ///   - usesMouse: Whether to take the mouse from the terminal.
  /// - Throws: An error that says why the terminal cannot be used, or that it was closed.
  func run(_ source: some FrameSource, depth: ColorDepth?, usesMouse: Bool) async throws

  /// Writes text as it is. The caller has made its control characters visible.
  func write(_ text: String) throws

  /// The next line of input without its ending, or `nil` at the end. A secret is not echoed.
  func readLine(isSecret: Bool) async throws -> String?

  /// What hands the terminal to another program while it is used line by line, if anything can.
  func makeLender() -> (any TerminalLender)?
}

extension InlineTerminal {
  package func makeLender() -> (any TerminalLender)? { nil }
}

/// Replaces the process's terminal for one task and its children.
package enum InlineTerminalOverride {
  @TaskLocal package static var terminal: (any InlineTerminal)?
}
