internal import CNcurses
import TintproofViews

/// A running ncurses screen. It is used for output only.
struct Curses {
  private static let entryName: String = "tintproof"

  private let screen: OpaquePointer

  /// Starts ncurses on `output`, whose line modes it changes. It fails if ncurses does not take our
  /// entry: some builds ignore `TERMINFO` when run as root.
  init?(output: TerminalOutput, entry: TerminfoEntry, size: Size) {
    // Otherwise a stale LINES or COLUMNS would override the real size.
    use_env(false)
    let screen = TerminfoDatabase.offering(entry.compiled(name: Self.entryName)) {
      newterm(Self.entryName, output.file, output.file)
    }
    guard let screen else { return nil }
    self.screen = screen
    // Nothing is drawn on the standard window, and this keeps it from growing with the screen.
    wresize(tp_standard_window(), 1, 1)
    resize_term(Int32(size.height), Int32(size.width))
    typeahead(-1)
    if has_colors() {
      start_color()
      use_default_colors()
    }
    // Until its first `endwin`, ncurses flushes at every move: 175 writes a frame instead of 2.
    endwin()
    doupdate()
  }

  func end() {
    endwin()
    delscreen(screen)
  }
}
