import Tintproof

/// Why a full-screen program cannot use the terminal.
package enum TerminalError: Error, Hashable, Sendable, CustomStringConvertible {
  case outputIsNotATerminal
  case noKeyboard
  /// `TERM` is not set, or names a terminal without ANSI cursor movement.
  case unsupported(name: String?)
  case alreadyRunning
  case cannotStart
  case closed

  package var description: String {
    switch self {
    case .outputIsNotATerminal:
      "standard output is not a terminal; run this in one, without a pipe or redirection "
        + "(over ssh or docker, pass -t)"
    case .noKeyboard:
      "standard input is not a terminal and /dev/tty cannot be opened, so no keys can be read; "
        + "run this without redirecting its input"
    case .unsupported(let name):
      (name.map { "TERM is \($0.quotedForMessage), which cannot show a full screen" }
        ?? "TERM is not set") + "; set it to your terminal's type, such as TERM=xterm-256color"
    case .alreadyRunning: "the terminal is in use by another app in this process; quit that first"
    case .cannotStart: "ncurses could not start; check the limits on memory and open files"
    case .closed: "the terminal was closed"
    }
  }
}
