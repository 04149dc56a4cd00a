import Tintproof
import TintproofSystem
import TintproofViews

/// Asks questions and shows progress under the cursor, and leaves one line for each in the
/// scrollback.
@MainActor
public struct Prompter {
  /// How the person is reached.
  enum Mode {
    /// A live region on a terminal.
    case interactive
    /// Plain lines, for a screen reader or a terminal that cannot move its cursor.
    case lineByLine
    /// Nobody is there to answer, as in a CI job.
    case noTerminal
  }

  let store: ThemeStore
  let options: ViewOptions

  /// Creates a prompter that draws in the store's theme.
  public init(store: ThemeStore = ThemeStore(), options: ViewOptions = ViewOptions()) {
    self.store = store
    self.options = options
  }

  var mode: Mode {
    if ProcessEnvironment.current["TINTPROOF_PLAIN"] == "1" { return .lineByLine }
    return Stream.standardOutput.isTerminal ? .interactive : .noTerminal
  }
}
