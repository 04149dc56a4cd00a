import TintproofLibc

extension Terminal {
  /// Hides what is typed at standard input during `body`. The echo returns even if a signal ends
  /// the program.
  package static func withoutEcho<Result>(_ body: () throws -> Result) rethrows -> Result {
    var modes = termios()
    guard tcgetattr(STDIN_FILENO, &modes) == 0 else { return try body() }
    let keyboard = Descriptor(STDIN_FILENO)
    Restoration(
      terminal: keyboard, frameOutput: Descriptor(-1), keyboard: keyboard, modes: modes,
      exitSequence: [],
      strayOutput: nil
    ).schedule()
    Signals.install()
    defer {
      Restoration.perform(isExiting: false)
      Signals.uninstall()
    }
    modes.c_lflag &= ~tcflag_t(ECHO)
    tcsetattr(STDIN_FILENO, TCSANOW, &modes)
    return try body()
  }
}
