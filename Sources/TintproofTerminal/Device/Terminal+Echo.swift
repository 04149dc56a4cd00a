import TintproofLibc

extension Terminal {
  /// Hides what is typed at standard input during `body`. The echo returns even if a signal ends
  /// the program.
  package static func withoutEcho<Result>(_ body: () throws -> Result) rethrows -> Result {
    let showEcho: () -> Void = hideEcho()
    defer { showEcho() }
    return try body()
  }

  /// Hides what is typed at standard input, until the returned function is called or a signal ends
  /// the program.
  package static func hideEcho() -> () -> Void {
    var modes = termios()
    guard tcgetattr(STDIN_FILENO, &modes) == 0 else { return {} }
    let keyboard = Descriptor(STDIN_FILENO)
    Restoration(
      terminal: keyboard, frameOutput: Descriptor(-1), keyboard: keyboard, modes: modes,
      exitSequence: [],
      strayOutput: nil
    ).schedule()
    Signals.install()
    modes.c_lflag &= ~tcflag_t(ECHO)
    tcsetattr(STDIN_FILENO, TCSANOW, &modes)
    return {
      Restoration.perform(isExiting: false)
      Signals.uninstall()
    }
  }
}
