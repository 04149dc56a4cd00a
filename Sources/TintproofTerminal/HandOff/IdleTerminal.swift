import TintproofLibc
import TintproofViews

/// The terminal when no session has taken it over, as in the line-by-line mode. Its modes are
/// already the shell's, so only the signals change for a child.
@MainActor
final class IdleTerminal: TerminalHolder {
  private var signalsBeforeLending: [Int32: sigaction]?

  func pause(capturingOutput: Bool) throws(HandOffError) -> [Int32] {
    guard isatty(STDIN_FILENO) == 1, isatty(STDOUT_FILENO) == 1 else { throw .noTerminal }
    guard signalsBeforeLending == nil else { throw .busy }
    fflush(nil)
    signalsBeforeLending = Signals.leaveKeysToChild()
    return [STDIN_FILENO, STDOUT_FILENO, STDOUT_FILENO]
  }

  func resume() {
    signalsBeforeLending.take().map(Signals.restore)
  }
}

extension Terminal {
  /// Hands over the terminal while no app has taken it over.
  @MainActor
  package static func idleLender() -> some TerminalLender { LiveLender(holder: IdleTerminal()) }
}
