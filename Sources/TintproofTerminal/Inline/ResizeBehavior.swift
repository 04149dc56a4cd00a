import TintproofSystem
import TintproofViews

/// What a terminal does to the rows of the live region when its window gets narrower.
enum ResizeBehavior {
  /// It continues a long row on the next, as most terminals do.
  case rewraps
  /// It cuts a long row, as xterm does.
  case truncates
  /// It blanks the rows from a prompt mark (OSC 133) down before it rewraps, as kitty does. With
  /// such a mark on its first row, no part of the region is pushed into the scrollback.
  case blanksPrompt

  /// No query tells these apart. A wrong `truncates` leaves a stale row, and a wrong `rewraps`
  /// erases earlier output, so any sign of a terminal that truncates counts.
  init(type: TerminalType, environment: ProcessEnvironment) {
    let family = type.name.prefix { $0 != "-" }
    if type.name == "xterm-kitty" {
      self = .blanksPrompt
    } else if family == "tmux" || family == "screen" {
      self = .rewraps
    } else {
      let truncates =
        type.name == "xterm" || environment["XTERM_VERSION"] != nil || family.hasPrefix("vt")
        || ["linux", "st", "putty"].contains(family)
      self = truncates ? .truncates : .rewraps
    }
  }

  /// Adds a sign that ssh does not drop, as it does `XTERM_VERSION`: xterm reports
  /// `modifyOtherKeys`, and lacks the kitty protocol.
  func refined(by keyProtocol: KeyProtocol) -> ResizeBehavior {
    self == .rewraps && keyProtocol == .modifyOtherKeys ? .truncates : self
  }

  /// Written on the first row of a new region. It is a secondary prompt, which keys do not jump to.
  var startSequence: String { self == .blanksPrompt ? "\u{1b}]133;A;k=s\u{1b}\\" : "" }

  /// Erases from the cursor's row down. A prompt mark goes only when its row is deleted.
  var eraseSequence: String {
    Sequences.eraseFromRow + (self == .blanksPrompt ? Sequences.deleteRow : "")
  }
}
