import Tintproof
import TintproofLibc

extension Terminal {
  /// Asks the terminal for its colours without taking the screen, for output that is printed once.
  /// A background job does not ask, because the answer would go to the shell.
  package func queryScheme() -> TerminalScheme? {
    guard size != nil, environment["TERM"] ?? "dumb" != "dumb" else { return nil }
    guard let number = Self.openDevice() else { return nil }
    defer { close(number) }
    var modes = termios()
    guard tcgetpgrp(number) == getpgrp(), tcgetattr(number, &modes) == 0 else { return nil }

    var quiet = modes
    quiet.c_lflag &= ~tcflag_t(ICANON | ECHO)
    tcsetattr(number, TCSANOW, &quiet)
    defer { tcsetattr(number, TCSANOW, &modes) }
    let device = Descriptor(number)
    // Reading the answer would also take what the person has typed ahead.
    guard !device.isReady(for: POLLIN, within: 0) else { return nil }
    let input = InputReader(keyboard: device, output: device, assuming: assumedAppearance)
    input.queryColors()
    input.waitForReplies(timeout: .milliseconds(500))
    return input.replies.scheme
  }
}
